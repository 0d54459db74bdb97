// Writes a one-layer llama model with seeded random weights and a character vocabulary.
import { writeFileSync } from "node:fs";
const D = 64,
  parts = [];
const u32 = (n) => {
  const b = Buffer.alloc(4);
  b.writeUInt32LE(n);
  return b;
};
const u64 = (n) => {
  const b = Buffer.alloc(8);
  b.writeBigUInt64LE(BigInt(n));
  return b;
};
const f32 = (xs) => Buffer.from(Float32Array.from(xs).buffer);
const str = (s) => Buffer.concat([u64(Buffer.byteLength(s)), Buffer.from(s)]);
const pad = (b) => Buffer.concat([b, Buffer.alloc(-b.length & 31)]);
let seed = 1;
const noise = () => (seed = (seed * 48271) % 2147483647) / 2147483647 - 0.5;

// [text, token type, logit]. Types: 1 normal, 2 unknown, 3 control, 4 user-defined, 6 byte.
// The model is quick to call a tool and quicker to stop, since each token takes time.
const vocab = [
  ["<unk>", 2, -30],
  ["<s>", 3, -30],
  ["<|im_end|>", 3, 12],
  ["<|im_start|>", 3, -30],
];
vocab.push(["<tool_call>", 4, 8], ["</tool_call>", 4, 2.5]);
for (let b = 0; b < 256; b++) vocab.push([`<0x${b.toString(16).toUpperCase().padStart(2, "0")}>`, 6, -30]);
const favoured = { '"': 2.5, "}": 3, ",": 1, "<": 1, "\\": -30 };
for (let c = 32; c < 127; c++) {
  const ch = String.fromCharCode(c);
  vocab.push([c === 32 ? "▁" : ch, 1, favoured[ch] ?? 0]);
}
const template = `{%- if tools %}<|im_start|>system
Tools: {% for t in tools %}{{ t | tojson }}{% endfor %}<|im_end|>
{% endif %}{%- for m in messages %}<|im_start|>{{ m.role }}
{{ m.content or '' }}{% for c in m.tool_calls or [] %}<tool_call>{"name": "{{ c.function.name }}", "arguments": {{ c.function.arguments | tojson }}}</tool_call>{% endfor %}<|im_end|>
{% endfor %}{%- if add_generation_prompt %}<|im_start|>assistant
{% endif %}`;
const list = (type, items) => [u32(9), u32(type), u64(items.length), ...items];
const int = (n) => [u32(4), u32(n)],
  text = (s) => [u32(8), str(s)];
const keys = {
  "general.architecture": text("llama"),
  "llama.context_length": int(32768),
  "llama.embedding_length": int(D),
  "llama.block_count": int(1),
  "llama.feed_forward_length": int(D),
  "llama.attention.head_count": int(1),
  "llama.attention.layer_norm_rms_epsilon": [u32(6), f32([1e-5])],
  "tokenizer.ggml.model": text("llama"),
  "tokenizer.chat_template": text(template),
  "tokenizer.ggml.tokens": list(
    8,
    vocab.map(([t]) => str(t)),
  ),
  "tokenizer.ggml.token_type": list(
    5,
    vocab.map(([, t]) => u32(t)),
  ),
  "tokenizer.ggml.scores": list(
    6,
    vocab.map(() => f32([0])),
  ),
  "tokenizer.ggml.add_space_prefix": [u32(7), Buffer.from([0])],
  "tokenizer.ggml.bos_token_id": int(1),
  "tokenizer.ggml.eos_token_id": int(2),
};
// Column 0 of every embedding dominates, so column 0 of the output matrix acts as each token's logit.
const matrix = (rows, first) => [
  [D, rows],
  Array.from({ length: D * rows }, (_, i) => (first && i % D === 0 ? first(i / D) : noise() / 10)),
];
const ones = [[D], Array(D).fill(1)];
const tensors = {
  token_embd: matrix(vocab.length, () => 1),
  output: matrix(vocab.length, (row) => vocab[row][2] / Math.sqrt(D)),
  output_norm: ones,
  "blk.0.attn_norm": ones,
  "blk.0.ffn_norm": ones,
  ...Object.fromEntries(
    "attn_q attn_k attn_v attn_output ffn_gate ffn_up ffn_down"
      .split(" ")
      .map((n) => [`blk.0.${n}`, matrix(D)]),
  ),
};
const head = [Buffer.from("GGUF"), u32(3), u64(Object.keys(tensors).length), u64(Object.keys(keys).length)];
for (const [key, value] of Object.entries(keys)) head.push(str(key), ...value);
let offset = 0;
for (const [name, [dims, values]] of Object.entries(tensors)) {
  head.push(str(`${name}.weight`), u32(dims.length), ...dims.map(u64), u32(0), u64(offset));
  parts.push(pad(f32(values)));
  offset += parts.at(-1).length;
}
writeFileSync(process.argv[2] ?? "tiny.gguf", Buffer.concat([pad(Buffer.concat(head)), ...parts]));
