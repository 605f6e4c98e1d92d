package fivefold.lan;

/** A member of a room, as the others see them. */
public record Person(String name, Role role, Presence presence) {
    /** Someone who is away has been cut off, and may be back in a moment. */
    public enum Presence {
        HERE,
        AWAY,
        LEFT
    }
}
