/** What the join page lists. */
export interface JoinInfo {
  users: { id: string; name: string; seat: string; active: boolean }[];
}

/** What the join page posts. */
export interface JoinRequest {
  userid: string;
  password: string;
}

/** The seat to open, or why there is none. */
export type JoinReply = { seat: string } | { refused: "user" | "password" };
