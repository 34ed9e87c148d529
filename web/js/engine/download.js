// Read a response while counting its bytes.

/** The whole body. `count` is told the size of each piece as it comes. */
export async function readWithProgress(response, count) {
  const counter = new TransformStream({
    transform(piece, stream) {
      count(piece.length);
      stream.enqueue(piece);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}
