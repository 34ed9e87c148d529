// What an app's compiler makes of the declarations.

import { loadTokenizer, modelInputs } from "puretok";

const tokenizer = await loadTokenizer("owner/model", { onProgress: ({ loaded }) => loaded });
const { offsets } = await tokenizer.encode("text", { addSpecialTokens: false });
"text".slice(...offsets[0]);

const rows = await tokenizer.encodeBatch(["one", ["two", "three"]], { fields: ["ids"] });
export const data: BigInt64Array = modelInputs(rows).input_ids.data;
// @ts-expect-error: it was not asked for.
rows[0].offsets;
// @ts-expect-error: there is no such option.
await tokenizer.encode("text", { maxLenght: 5 });
