/**
 * Remembers what has been worked out over a list, with what it asked of its scope. So a sum that
 * reads nothing of the item at hand is worked out once, however many items use it.
 */
import type { Scope } from "./scope.ts";

export interface Answer {
  readonly value: unknown;
  /** How deep the scope is that answered. */
  readonly depth: number;
  /** The innermost scope within which the answer is always the same. */
  readonly home: Scope | undefined;
}

export type Question = (scope: Scope) => Answer;

/** What some work has asked of scopes no deeper than its own, by topic. */
interface Frame {
  readonly depth: number;
  readonly asked: Map<unknown, readonly [Question, Answer]>;
}

type Entry = Frame & { readonly value: unknown };

/** What stands for a scope: its item, which is the same each time that a list is gone through. */
function anchorOf(scope: Scope): object {
  return typeof scope.item === "object" && scope.item ? scope.item : scope;
}

/** The answer that depends on one scope's item, or on none. */
export function answerOf(scope: Scope | undefined): Answer {
  return { value: scope && anchorOf(scope), depth: scope?.depth ?? 0, home: scope };
}

export class Memo {
  readonly #known = new Map<object, WeakMap<object, readonly Entry[]>>();
  #frame: Frame | undefined;

  /** Whether some work is in hand, whose questions must be noted. */
  get busy(): boolean {
    return this.#frame !== undefined;
  }

  /** Asks something of a scope, on behalf of the work in hand. */
  ask(topic: unknown, question: Question, scope: Scope): Answer {
    return this.#note(topic, question, question(scope));
  }

  get<Value>(key: object, scope: Scope, work: () => Value): Value {
    const entries = this.#known.get(key) ?? this.#known.set(key, new WeakMap()).get(key)!;
    const holds = ({ asked }: Entry): boolean =>
      [...asked.values()].every(([question, { value }]) => question(scope).value === value);
    let home = scope;
    for (let around: Scope | undefined = scope; around; around = (home = around).outer) {
      const entry = entries.get(anchorOf(around))?.find(holds);
      if (!entry) continue;
      if (this.#frame) entry.asked.forEach(([question], topic) => this.ask(topic, question, scope));
      return entry.value as Value;
    }
    const outer = this.#frame;
    const frame: Frame = this.#frame = { depth: scope.depth, asked: new Map() };
    const value = work();
    this.#frame = outer;
    for (const [topic, [question, answer]] of frame.asked) {
      if (answer.home && answer.home.depth > home.depth) home = answer.home;
      this.#note(topic, question, answer);
    }
    entries.set(anchorOf(home), [{ ...frame, value }, ...entries.get(anchorOf(home)) ?? []]);
    return value;
  }

  #note(topic: unknown, question: Question, answer: Answer): Answer {
    const frame = this.#frame;
    if (frame && answer.depth <= frame.depth) frame.asked.set(topic, [question, answer]);
    return answer;
  }
}
