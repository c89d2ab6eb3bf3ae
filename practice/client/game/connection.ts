import type { ServerMessage, ClientRequest } from "../../common/protocol";

type Welcome = Extract<ServerMessage, { kind: "welcome" }>;
export type Broadcast = Exclude<ServerMessage, { kind: "welcome" | "reply" }>;

const waiting = new Map<number, (error?: string) => void>();
const backlog: Broadcast[] = [];
let onNews: (news: Broadcast) => void = (news) => backlog.push(news);
let socket: WebSocket | undefined;
let lastId = 0;

export function connect(world: string, user: string, onLost: () => void): Promise<Welcome> {
  const address = new URL(`socket?${new URLSearchParams({ world, user }).toString()}`, location.href);
  const opened = (socket = new WebSocket(address.href.replace(/^http/, "ws")));
  return new Promise((resolve, reject) => {
    opened.onmessage = ({ data }: MessageEvent<string>) => {
      const notice = JSON.parse(data) as ServerMessage;
      if (notice.kind === "welcome") resolve(notice);
      else if (notice.kind === "reply") waiting.get(notice.id)?.(notice.error);
      else onNews(notice);
    };
    opened.onclose = () => {
      reject(new Error("The server refused the connection"));
      for (const answer of waiting.values()) answer("The connection was lost");
      onLost();
    };
  });
}

/** Hands over what arrived while the page was loading, and everything after it. */
export function onBroadcast(listener: (news: Broadcast) => void): void {
  onNews = listener;
  backlog.splice(0).forEach(listener);
}

/** The server broadcasts a change before it replies, so this client has applied it when the promise resolves. */
export function sendRequest(request: ClientRequest): Promise<void> {
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) throw new Error("The connection was lost");
    const id = ++lastId;
    socket.send(JSON.stringify({ ...request, id }));
    waiting.set(id, (error) => {
      waiting.delete(id);
      if (error) reject(new Error(error));
      else resolve();
    });
  });
}
