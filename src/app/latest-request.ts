/** Drops stale replies: only the latest request may be answered. */
export class LatestRequest {
  private request: object | undefined;

  /** Gives a function that says whether this request is still the latest. */
  ask(): () => boolean {
    const request = {};
    this.request = request;
    return () => this.request === request;
  }

  drop(): void {
    this.request = undefined;
  }
}
