package fivefold.lan;

import java.io.IOException;

/** Hosting or joining has failed. The message is for the user. */
public final class LanException extends IOException {
    public LanException(String message) {
        super(message);
    }
}
