package fivefold.records.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Counts the places where closing all open brackets would give a whole record, and can do so at one of them. */
final class SalvagePoints {
    private static final long NEVER = -1;

    private final long last;
    private long count;
    private long atLastChapter;
    private boolean pastLimit;

    SalvagePoints() {
        this(NEVER);
    }

    private SalvagePoints(long last) {
        this.last = last;
    }

    static SalvagePoints upTo(long last) {
        return new SalvagePoints(last);
    }

    void pass() {
        if (!isAtLast()) {
            count++;
        }
    }

    void passChapter() {
        pass();
        atLastChapter = count;
    }

    /** Notes a fault that is no damage, and that reading again would only meet again. */
    void passLimit() {
        pastLimit = true;
    }

    long count() {
        return count;
    }

    long atLastChapter() {
        return atLastChapter;
    }

    boolean isPastLimit() {
        return pastLimit;
    }

    boolean isAtLast() {
        return count == last;
    }

    /** A parser that from the last salvagePoint on gives only the brackets that close what is open. */
    JsonParser closing(JsonParser parser) {
        return last == NEVER ? parser : new Closing(parser);
    }

    private final class Closing extends JsonParserDelegate {
        private @Nullable JsonStreamContext open;
        private @Nullable JsonToken made;

        Closing(JsonParser parser) {
            super(parser);
        }

        @Override
        public @Nullable JsonToken nextToken() throws IOException {
            if (!isAtLast()) {
                return super.nextToken();
            }
            JsonStreamContext innermost = open == null ? getParsingContext() : open;
            made = innermost.inRoot() ? null : innermost.inArray() ? JsonToken.END_ARRAY : JsonToken.END_OBJECT;
            open = innermost.inRoot() ? innermost : innermost.getParent();
            return made;
        }

        @Override
        public @Nullable JsonToken currentToken() {
            return open == null ? super.currentToken() : made;
        }
    }
}
