import { ecb } from "@noble/ciphers/aes.js";
import { equalBytes } from "@noble/ciphers/utils.js";
import { hmac } from "@noble/hashes/hmac.js";
import { sha1 } from "@noble/hashes/legacy.js";
import { pbkdf2 } from "@noble/hashes/pbkdf2.js";

const TRADITIONAL_HEADER_BYTES = 12;
const AES_BLOCK_BYTES = 16;
const AES_VERIFIER_BYTES = 2;
const AES_SIGNATURE_BYTES = 10;

/** PKWARE's own cipher, also called ZipCrypto. A wrong password gives noise. */
export function decryptTraditional(data: Uint8Array, password: Uint8Array): Uint8Array {
  let [a, b, c] = [0x12345678, 0x23456789, 0x34567890];
  function absorb(byte: number): void {
    a = crcStep(a, byte);
    b = (Math.imul(b + (a & 0xff), 134775813) + 1) | 0;
    c = crcStep(c, b >>> 24);
  }
  for (const byte of password) absorb(byte);
  const plain = new Uint8Array(data.length);
  for (let i = 0; i < data.length; i++) {
    plain[i] = data[i] ^ (Math.imul(c | 2, (c | 2) ^ 1) >>> 8);
    absorb(plain[i]);
  }
  return plain.subarray(TRADITIONAL_HEADER_BYTES);
}

/** WinZip's AES. Absent if the password is wrong or the data has changed. */
export function decryptAes(data: Uint8Array, password: Uint8Array, keyBytes: number): Uint8Array | undefined {
  const saltBytes = keyBytes / 2;
  const keys = pbkdf2(sha1, password, data.subarray(0, saltBytes), { c: 1000, dkLen: 2 * keyBytes });
  const secret = data.subarray(saltBytes + AES_VERIFIER_BYTES, -AES_SIGNATURE_BYTES);
  const signature = hmac(sha1, keys.subarray(keyBytes), secret).subarray(0, AES_SIGNATURE_BYTES);
  if (!equalBytes(signature, data.subarray(-AES_SIGNATURE_BYTES))) return undefined;

  // Counter mode, but counting from 1 at the low end, which no library's counter does.
  const blocks = Math.ceil(secret.length / AES_BLOCK_BYTES);
  const counters = new DataView(new ArrayBuffer(blocks * AES_BLOCK_BYTES));
  for (let i = 0; i < blocks; i++) counters.setUint32(i * AES_BLOCK_BYTES, i + 1, true);
  const plain = ecb(keys.slice(0, keyBytes), { disablePadding: true }).encrypt(
    new Uint8Array(counters.buffer),
  );
  for (let i = 0; i < secret.length; i++) plain[i] ^= secret[i];
  return plain.subarray(0, secret.length);
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});

export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  // eslint-disable-next-line @typescript-eslint/prefer-for-of -- several times faster on large files
  for (let i = 0; i < bytes.length; i++) crc = crcStep(crc, bytes[i]);
  return ~crc >>> 0;
}

function crcStep(crc: number, byte: number): number {
  return CRC_TABLE[(crc ^ byte) & 0xff] ^ (crc >>> 8);
}
