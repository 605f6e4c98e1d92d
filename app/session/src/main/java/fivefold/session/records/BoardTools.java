package fivefold.session.records;

import fivefold.engine.preparation.Inquiry;
import fivefold.formats.image.BoardImage;
import org.jspecify.annotations.Nullable;

/** The tool in the user's hand at one record's board, and the narrower question that has been put to the engines there. */
public final class BoardTools {

    private final Document document;
    private Tool tool = Tool.PLAY;
    private @Nullable Inquiry inquiry;
    private @Nullable BoardImage source;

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

    /** Picks up the set-up tool, which from now on comes with this picture. */
    public void setUpFrom(BoardImage picture) {
        source = picture;
        use(Tool.SET_UP);
    }

    /** Null unless a position from a picture is being set up. */
    public @Nullable PictureComparison picture() {
        return tool == Tool.SET_UP
                        && source != null
                        && source.position().size() == document.position().size()
                ? new PictureComparison(source, document.position())
                : null;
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
