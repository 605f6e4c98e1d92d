package fivefold.lan;

/** What a member of a room is there for. */
public enum Role {
    PLAYER,
    SPECTATOR,
    COACH,
    PUPIL
}
