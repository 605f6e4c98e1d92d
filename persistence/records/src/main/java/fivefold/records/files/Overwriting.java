package fivefold.records.files;

/** What a writer knows of the file that it is about to replace. That decides whether the file is first kept as a backup. */
public enum Overwriting {
    /** Anything may be in it. It is kept, unless the new content is the same. */
    UNKNOWN,
    /** What is written carries on from the study in it. It is kept only if it may hold more than that study. */
    SOURCE,
    /** The writer's own earlier save, which nobody has changed since. It is not kept. */
    OWN_SAVE
}
