// Files that the bundler inlines.

declare module "*.lua" {
  const text: string;
  export default text;
}

declare module "*.png" {
  const bytes: Uint8Array;
  export default bytes;
}
