import { isObject, type JsonObject } from '../fields.js';

/** Who belongs to the organisation that made an export. Outsiders cannot opt out, so none is learned. */
export class SlackMembers {
  private readonly isInside = new Map<unknown, boolean>();
  private readonly teams = new Set<unknown>();

  /** A workspace's list may hold its outside contacts too, so its own team is the commonest. */
  addList(users: readonly JsonObject[], isOfOrganisation: boolean): void {
    const isStranger = (user: JsonObject): boolean => Boolean(user.is_stranger || user.is_external);
    const counts = new Map<unknown, number>();
    for (const user of users) {
      if (user.team_id && !isStranger(user))
        counts.set(user.team_id, (counts.get(user.team_id) ?? 0) + 1);
    }
    const [[team] = []] = [...counts].sort((a, b) => b[1] - a[1]);
    const gridOf = ({ enterprise_user: grid }: JsonObject): unknown =>
      isObject(grid) ? grid.enterprise_id : undefined;
    const grid = gridOf(users.find((user) => user.team_id === team) ?? {});
    for (const user of users) {
      const isOwn =
        !user.team_id || user.team_id === team || (grid ? gridOf(user) === grid : isOfOrganisation);
      const isInside = isOwn && !isStranger(user);
      this.isInside.set(user.id, isInside || this.isInside.get(user.id) === true);
      if (isInside && user.team_id) this.teams.add(user.team_id);
    }
  }

  isOutsider({ user, team, user_team: userTeam }: JsonObject): boolean {
    const isInside = this.isInside.get(user);
    if (isInside !== undefined && (!isInside || this.teams.size > 0)) return !isInside;
    const own = userTeam ?? team;
    return this.teams.size > 0
      ? Boolean(own) && !this.teams.has(own)
      : Boolean(team) && own !== team;
  }
}
