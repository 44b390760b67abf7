/** A session behind requests and replies. It does one thing at a time, and previews give way. */
import { preview } from "./preview.ts";
import { NO_VOCABULARY, type Reply, type Request } from "./protocol.ts";
import { begin, refresh, run } from "./run.ts";
import { Session } from "./session.ts";
import { vocabularyOf } from "./vocabulary.ts";
import type { Workspace } from "./workspace.ts";

export interface Start {
  readonly home: string;
  readonly workspace: Workspace;
}

export function serve(
  { home, workspace }: Start,
  post: (reply: Reply) => void,
): (request: Request) => void {
  const session = new Session(home, (blocks) => {
    tellChanges();
    post({ kind: "print", blocks });
  });
  let [latest, previewing, stopped] = [0, false, false];
  let told: Workspace | undefined;

  const tell = (): void => {
    told = session.workspace;
    post({ kind: "state", vocabulary: vocabularyOf(session), workspace: told });
  };

  const tellChanges = (): void => session.workspace === told ? undefined : tell();

  const answer = async (request: Request, number: number): Promise<void> => {
    session.interrupted = stopped && request.kind === "run";
    if (request.kind === "run") {
      const ending = await run(session, request.text);
      tell();
      post({ kind: "ended", ending });
    } else if (request.kind === "refresh") {
      await refresh(session);
      tellChanges();
    } else if (request.kind === "preview" && number === latest) {
      previewing = true;
      // Whatever goes wrong here is reported if the plan is entered.
      const blocks = await preview(session, request.text).catch(() => []);
      previewing = false;
      if (!session.interrupted) post({ kind: "preview", text: request.text, blocks });
    }
  };

  let opened = false;
  let queue = begin(session, workspace).then((ending) => {
    opened = ending.kind === "done";
    if (opened) tellChanges();

    post({ kind: "opened", ending, vocabulary: opened ? vocabularyOf(session) : NO_VOCABULARY });
  });

  return (request) => {
    if (request.kind === "interrupt") return void (stopped = session.interrupted = true);
    if (request.kind === "run") stopped = false;
    if (request.kind !== "refresh") {
      latest++;
      if (previewing) session.interrupted = true;
    }
    const number = latest;
    queue = queue.then(() => opened ? answer(request, number) : undefined);
  };
}
