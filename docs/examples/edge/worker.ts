/** An edge function: POST a plan or a record, and get its texts as lines of JSON. */
import { fromRecord, isSyndetonError, loadCompiled, type Plan, texts, warmUp } from "syndeton/edge";
import catalogue from "./catalogue.json" with { type: "json" };

interface Call {
  readonly plan?: string | Plan;
  readonly record?: object;
  readonly n?: number;
  readonly seed?: number | string;
}

const MOST_TEXTS = 50;
const HEADERS = { "content-type": "application/x-ndjson; charset=utf-8" };

// Hosts allow far more CPU time at load than for one request.
const compiled = loadCompiled(catalogue);
warmUp(compiled);

function refuse(message: string, line?: number, column?: number): Response {
  return Response.json({ error: { message, line, column } }, { status: 400 });
}

function answer({ plan, record, n = 1, seed }: Call): Response {
  if ((plan === undefined) === (record === undefined)) return refuse('give a "plan" or a "record"');
  if (!Number.isInteger(n) || n < 1 || n > MOST_TEXTS) {
    return refuse(`"n" is a whole number from 1 to ${MOST_TEXTS}`);
  }
  const options = { ...compiled, seed };
  const found = texts(record === undefined ? plan : fromRecord(record, options), options);
  // The best text comes first, so that bad input is known before the status is sent.
  const best = `${JSON.stringify(found.next().value)}\n`;
  if (n === 1) return new Response(best, { headers: HEADERS });
  const encoder = new TextEncoder();
  const lines = new ReadableStream<Uint8Array>({
    start: (stream) => stream.enqueue(encoder.encode(best)),
    pull: (stream) => {
      const text = --n > 0 && found.next().value;
      if (text) stream.enqueue(encoder.encode(`${JSON.stringify(text)}\n`));
      else stream.close();
    },
  });
  return new Response(lines, { headers: HEADERS });
}

export default {
  async fetch(request: Request): Promise<Response> {
    if (request.method !== "POST") {
      return new Response(null, { status: 405, headers: { allow: "POST" } });
    }
    try {
      return answer({ ...await request.json() });
    } catch (error) {
      if (error instanceof SyntaxError) return refuse("the body is not JSON");
      if (isSyndetonError(error)) return refuse(error.message, error.line, error.column);
      throw error;
    }
  },
};
