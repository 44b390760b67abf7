/** An edge function: POST a plan or a record, and get its texts as lines of JSON. */
import { fromRecord, isSyndetonError, loadCompiled, type Plan, texts } from "syndeton/edge";
import catalogue from "./catalogue.json" with { type: "json" };

interface Call {
  readonly plan?: string | Plan;
  readonly record?: object;
  readonly n?: number;
  readonly seed?: number | string;
}

const MOST_TEXTS = 50;
const MOST_BYTES = 16_384;
const HEADERS = { "content-type": "application/x-ndjson; charset=utf-8" };

const compiled = loadCompiled(catalogue);

function refuse(message: string, line?: number, column?: number): Response {
  return Response.json({ error: { message, line, column } }, { status: 400 });
}

/** Undefined for a body that is too large. It is not read further, whatever its header says. */
async function bodyOf({ body }: Request): Promise<string | undefined> {
  const [reader, decoder] = [body?.getReader(), new TextDecoder()];
  let [text, bytes] = ["", 0];
  for (let chunk; (chunk = (await reader?.read())?.value);) {
    if ((bytes += chunk.length) > MOST_BYTES) return void await reader!.cancel();
    text += decoder.decode(chunk, { stream: true });
  }
  return text + decoder.decode();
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
      const body = await bodyOf(request);
      if (body !== undefined) return answer({ ...JSON.parse(body) });
      const message = `the body may have at most ${MOST_BYTES} bytes`;
      return Response.json({ error: { message } }, { status: 413 });
    } catch (error) {
      if (error instanceof SyntaxError) return refuse("the body is not JSON");
      if (isSyndetonError(error)) return refuse(error.message, error.line, error.column);
      throw error;
    }
  },
};
