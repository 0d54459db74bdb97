/** Reads a comment on a pull request as a command to us. */

const ACCEPT = /^\s*\/stillgood[\s:,]+accept(?![\p{L}\p{N}])[\s:,.!–—-]*([^]*)$/iu;
const ADDRESSES_US = /^[ \t`]*\/stillgood(?![\w/-]|\.\w)/im;
/** Our own reports quote a model's text in these. */
const CODE_BLOCK = /^ *(`{3,})[^]*?^ *\1/gm;

/** Every such comment gets an answer, even one that is no command. */
export function addressesUs(comment: string): boolean {
  return ADDRESSES_US.test(comment.replace(CODE_BLOCK, ""));
}

/** Undefined unless the comment starts with the command. Further down, it may be advice to a colleague. */
export function reasonToAccept(comment: string): string | undefined {
  return ACCEPT.exec(comment)?.[1]?.trim();
}
