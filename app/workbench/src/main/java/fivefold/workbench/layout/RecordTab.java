package fivefold.workbench.layout;

/** The part that shows one open record, as the rest of the window sees it. */
public interface RecordTab {
    /** The part's class is only named, because it holds strips that themselves change the layout. */
    String CLASS_URI = "bundleclass://fivefold.workbench/fivefold.workbench.board.RecordPart";

    /** The class of the part that shows the Learn home. */
    String HOME_CLASS_URI = "bundleclass://fivefold.workbench/fivefold.workbench.training.HomePart";

    /** The key of the part's transient data that holds its record. */
    String DOCUMENT = "fivefold.document";

    void focus();

    void focusComment();

    /** Opens the field in which a move is typed. */
    void beginMove(char letter);
}
