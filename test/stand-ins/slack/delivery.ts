import { createHmac, randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import type { Body } from './rules.js';

type Envelope = 'slash_commands' | 'interactive' | 'events_api';
type OnAck = (body: Body) => void;

/** Gets payloads to the bot: over one of its sockets in turn, or by signed HTTP. */
export class Delivery {
  readonly signingSecret = randomUUID();
  /** Set to deliver by HTTP. */
  requestUrl: string | undefined;
  sockets: WebSocket[] = [];
  /** Above 0, events come over a socket as Slack's later attempts do. */
  retryAttempt = 0;
  readonly #awaited = new Map<string, OnAck>();
  #turn = 0;

  accept(socket: WebSocket) {
    this.sockets.push(socket);
    socket.on('close', () => this.#retire(socket));
    socket.on('message', (frame) => {
      const { envelope_id, payload = {} } = JSON.parse(String(frame));
      this.#awaited.get(envelope_id)?.(payload);
      this.#awaited.delete(envelope_id);
    });
    socket.send(JSON.stringify({ type: 'hello' }));
  }

  /** Asks for a new socket, as Slack does every few hours, and returns the old one. */
  refresh() {
    const [socket] = this.sockets;
    socket.send(JSON.stringify({ type: 'disconnect', reason: 'refresh_requested' }));
    return socket;
  }

  /** With nobody listening the payload is lost. */
  send(type: Envelope, payload: object, onAck?: OnAck) {
    if (this.requestUrl) {
      this.post(type, payload)
        .then(
          async (response) => response.ok && onAck?.(JSON.parse((await response.text()) || '{}')),
        )
        .catch(() => {});
      return;
    }
    const envelope_id = randomUUID();
    if (onAck) this.#awaited.set(envelope_id, onAck);
    const accepts_response_payload = type === 'slash_commands';
    const open = this.sockets.filter((socket) => socket.readyState === socket.OPEN);
    open[this.#turn++ % open.length]?.send(
      JSON.stringify({
        envelope_id,
        type,
        payload,
        accepts_response_payload,
        retry_attempt: this.retryAttempt,
      }),
    );
  }

  post(
    type: Envelope,
    payload: object,
    { secret = this.signingSecret as string, time = Date.now() } = {},
  ) {
    const json = JSON.stringify(payload);
    const fields = type === 'interactive' ? { payload: json } : (payload as Record<string, string>);
    const body = type === 'events_api' ? json : String(new URLSearchParams(fields));
    const timestamp = String(Math.floor(time / 1000));
    const signature = createHmac('sha256', secret).update(`v0:${timestamp}:${body}`).digest('hex');
    return fetch(this.requestUrl ?? '', {
      method: 'POST',
      body,
      headers: {
        'content-type': `application/${type === 'events_api' ? 'json' : 'x-www-form-urlencoded'}`,
        'x-slack-request-timestamp': timestamp,
        'x-slack-signature': `v0=${signature}`,
      },
    });
  }

  #retire(socket: WebSocket) {
    this.sockets = this.sockets.filter((other) => other !== socket);
  }
}
