package fivefold.session.settings;

/** The language of the window and the commands. The launcher reads the setting too, as a language tag. */
public enum Language {
    SYSTEM,
    EN,
    ZH
}
