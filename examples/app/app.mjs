// A stand-in for a retrieval app, with no model in it: the case comes on standard input, and the reply goes out as JSON.
import { readFileSync } from "node:fs";

const { vars } = JSON.parse(readFileSync(0, "utf8"));
const articles = Object.entries(JSON.parse(readFileSync("articles.json", "utf8")));
const words = (text) => text.toLowerCase().match(/[a-z]{4,}/g) ?? [];
const overlap = ([, text]) => words(text).filter((word) => words(vars.question).includes(word)).length;
const [source, output] = articles.reduce((best, next) => (overlap(next) > overlap(best) ? next : best));

console.log(JSON.stringify({ output, finishReason: "stop", metadata: { sources: [source] } }));
