/** Drops stale replies: of all the questions asked through it, only the latest may be answered. */
export class Latest {
  private question: object | undefined;

  /** Gives a test of whether this question is still the latest. */
  ask(): () => boolean {
    const question = {};
    this.question = question;
    return () => this.question === question;
  }

  drop(): void {
    this.question = undefined;
  }
}
