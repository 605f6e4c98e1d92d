package fivefold.session.records;

import fivefold.engine.preparation.Inquiry;
import org.jspecify.annotations.Nullable;

/** The tool in the user's hand at one record's board, and the narrower question that has been put to the engines there. */
public final class BoardTools {

    private final Document document;
    private Tool tool = Tool.PLAY;
    private @Nullable Inquiry inquiry;

    BoardTools(Document document) {
        this.document = document;
    }

    public Tool inHand() {
        return tool;
    }

    public void use(Tool other) {
        tool = other;
        document.changed().fire();
    }

    /** The question about the present position, if any. */
    public @Nullable Inquiry inquiry() {
        return inquiry != null && inquiry.position().equals(document.position()) ? inquiry : null;
    }

    /** Puts a question to the engines, or with null withdraws it. */
    public void inquire(@Nullable Inquiry question) {
        inquiry = question;
        document.changed().fire();
    }

    void modeBegins(BoardMode mode) {
        tool = Tool.PLAY;
        if (mode.hidesStudy()) {
            inquiry = null;
        }
    }

    void nodeLeft() {
        if (tool.isBoundToNode()) {
            tool = Tool.PLAY;
        }
    }
}
