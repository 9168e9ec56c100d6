import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  createSecretKey,
  hkdfSync,
  type KeyObject,
  randomBytes,
} from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { UserError } from '../support/errors.js';

const ALGORITHM = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const NONCES_AT_A_TIME = 1024;

/** Everything that a store derives from its secret. The salt makes them differ between stores. */
export class Keys {
  private readonly master: Buffer;
  private readonly fingerprints = new LRUCache<string, string>({ max: 20_000 });
  private readonly ciphers = new LRUCache<string, Cipher>({
    max: 1000,
    memoMethod: (scope) => new Cipher(createSecretKey(this.derive(`cipher ${scope}`))),
  });

  constructor(secret: string, salt: string) {
    this.master = Buffer.from(hkdfSync('sha256', secret, salt, 'wakachi store', 32));
  }

  /** Stands for a name, and tells nothing of it to whoever lacks the secret. */
  fingerprint(name: string): string {
    let print = this.fingerprints.get(name);
    if (print === undefined) {
      print = this.derive(`fingerprint ${name}`).toString('base64url', 0, 12);
      this.fingerprints.set(name, print);
    }
    return print;
  }

  /** Each channel and list has a key of its own, so text moved to another cannot be read there. */
  cipher(scope: string): Cipher {
    return this.ciphers.memo(scope);
  }

  private derive(purpose: string): Buffer {
    return createHmac('sha256', this.master).update(purpose).digest();
  }
}

/** A sealed text is its nonce, its ciphertext and its authentication tag. */
export class Cipher {
  constructor(private readonly key: KeyObject) {}

  seal(plain: string | Uint8Array): Buffer {
    const nonce = nextNonce();
    const cipher = createCipheriv(ALGORITHM, this.key, nonce);
    return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
  }

  open(sealed: Buffer): string {
    return this.openBytes(sealed).toString();
  }

  openBytes(sealed: Buffer): Buffer {
    try {
      const decipher = createDecipheriv(ALGORITHM, this.key, sealed.subarray(0, NONCE_BYTES));
      decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
      const plain = decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES));
      decipher.final();
      return plain;
    } catch (cause) {
      throw new UserError(
        {
          ja: '保存されたデータが壊れているか、書き換えられています。バックアップから戻すか、/markov forget のあと学習し直してください。',
          en: 'Stored data is damaged or was altered. Restore a backup, or run /markov forget and learn again.',
        },
        { cause },
      );
    }
  }
}

let nonces = Buffer.alloc(0);

/** Asking for random bytes costs as much as encrypting a message, so they are drawn in bulk. */
function nextNonce(): Buffer {
  if (nonces.length === 0) nonces = randomBytes(NONCE_BYTES * NONCES_AT_A_TIME);
  const nonce = nonces.subarray(0, NONCE_BYTES);
  nonces = nonces.subarray(NONCE_BYTES);
  return nonce;
}
