/** Equal for equal content, and otherwise not. */
export async function digestOf(bytes: Uint8Array): Promise<string> {
  return String(new Uint32Array(await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>)));
}
