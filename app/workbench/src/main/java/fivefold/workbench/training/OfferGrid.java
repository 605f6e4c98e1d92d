package fivefold.workbench.training;

import fivefold.game.overlay.Ink;
import fivefold.session.training.Offer;
import fivefold.workbench.ui.Card;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A heading with cards below it, in as many columns as fit. It takes no room while it has no cards. */
final class OfferGrid {
    private static final int GAP = 10;

    private final String id;
    private final Ink ink;
    private final Consumer<Offer> start;
    private final Composite section;
    private final Label heading;
    private final Composite grid;
    private final List<Card> cards = new ArrayList<>();

    OfferGrid(Composite parent, String id, Ink ink, Consumer<Offer> start) {
        this.start = start;
        this.id = id;
        this.ink = ink;
        section = Forms.stretch(new Composite(parent, SWT.NONE), 0);
        GridLayoutFactory.fillDefaults().spacing(0, 6).applyTo(section);
        heading = Forms.paragraph(section, id + "-heading", "");
        heading.setFont(Widgets.font(Widgets.usualPoints() * 7 / 5, true));
        grid = Widgets.name(Forms.stretch(new Composite(section, SWT.NONE), 0), id, "");
        GridLayoutFactory.fillDefaults().equalWidth(true).spacing(GAP, GAP).applyTo(grid);
        Widgets.show(section, false);
    }

    void useColumns(int columns) {
        ((GridLayout) grid.getLayout()).numColumns = Math.max(1, columns);
    }

    /** The cards are kept, and with them the keyboard's place. */
    void show(String title, List<Offer> offers) {
        Widgets.setText(heading, title);
        while (cards.size() > offers.size()) {
            cards.remove(cards.size() - 1).dispose();
        }
        while (cards.size() < offers.size()) {
            Card card = new Card(grid, id + "-" + (cards.size() + 1), false);
            card.useFonts(Widgets.font(Widgets.usualPoints() + 1, true), Widgets.font(Widgets.usualPoints(), false));
            GridDataFactory.fillDefaults()
                    .grab(true, false)
                    .hint(60, SWT.DEFAULT)
                    .applyTo(card);
            cards.add(card);
        }
        for (int index = 0; index < offers.size(); index++) {
            Offer offer = offers.get(index);
            cards.get(index)
                    .show(new Card.Face(
                            offer.isDone() ? Card.GREEN : ink,
                            offer.isDone() ? "✓" : "",
                            offer.title(),
                            offer.detail(),
                            offer.picture(),
                            offer.done()));
            cards.get(index).onPress(() -> start.accept(offer));
        }
        Widgets.show(section, !offers.isEmpty());
    }
}
