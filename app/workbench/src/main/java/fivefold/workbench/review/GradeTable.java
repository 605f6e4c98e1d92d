package fivefold.workbench.review;

import fivefold.game.Side;
import fivefold.game.study.Grade;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.scene.ReviewFigures;
import fivefold.study.review.ReviewWords;
import fivefold.study.review.Summary;
import fivefold.workbench.ui.Widgets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;

/** Each side's accuracy and counts by grade, with the way to retry its faults. */
final class GradeTable {
    private static final Messages TEXT = Messages.of(GradeTable.class);

    private final Composite table;
    private final Map<Side, List<CLabel>> cells = new EnumMap<>(Side.class);
    private final Map<Side, CLabel> names = new EnumMap<>(Side.class);
    private final Map<Side, Link> retries = new EnumMap<>(Side.class);

    GradeTable(Composite parent, Consumer<Side> retry) {
        table = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(Grade.values().length + 1)
                .spacing(10, 2)
                .applyTo(table);
        heading(TEXT.get("accuracy"), TEXT.get("accuracy.tip")).setForeground(Widgets.quiet(table));
        for (Grade grade : Grade.values()) {
            heading(
                            grade.isFault() ? ReviewWords.symbol(grade) : ReviewWords.name(grade),
                            TEXT.get("tip." + Ids.of(grade)))
                    .setForeground(
                            grade.isFault()
                                    ? Widgets.legible(table, ReviewFigures.inkOf(grade))
                                    : Widgets.quiet(table));
        }
        for (Side side : Side.values()) {
            addRow(side, () -> retry.accept(side));
        }
    }

    Control control() {
        return table;
    }

    void show(Summary summary, Predicate<Side> canRetry) {
        cells.forEach((side, row) -> {
            Iterator<CLabel> cell = row.iterator();
            setText(cell.next(), ReviewWords.accuracy(summary, side));
            for (Grade grade : Grade.values()) {
                setText(cell.next(), Integer.toString(summary.count(side, grade)));
            }
        });
        names.forEach((side, name) ->
                setText(name, Widgets.literal(ReviewWords.player(summary.game().info(), side))));
        retries.forEach((side, link) -> link.setVisible(canRetry.test(side)));
    }

    /** The name has a line of its own, since the view is narrow. */
    private void addRow(Side side, Runnable retry) {
        Composite line = new Composite(table, SWT.NONE);
        GridDataFactory.fillDefaults()
                .span(Grade.values().length + 1, 1)
                .hint(0, SWT.DEFAULT)
                .applyTo(line);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(line);
        CLabel name = Widgets.ticker(line, SWT.LEFT, Ids.of(side) + "-name", Words.of(side));
        names.put(side, name);
        name.setFont(Widgets.bold());
        String tip = TEXT.get("retry.tip", Words.of(side));
        Link link = Widgets.name(Widgets.link(line, SWT.NONE), "retry-" + Ids.of(side), tip);
        link.setText("<a>" + TEXT.get("retry") + "</a>");
        link.setToolTipText(tip);
        link.addListener(SWT.Selection, event -> retry.run());
        retries.put(side, link);
        List<CLabel> row = new ArrayList<>(List.of(cell(side, "accuracy", TEXT.get("accuracy"))));
        Arrays.stream(Grade.values()).forEach(grade -> row.add(cell(side, Ids.of(grade), ReviewWords.name(grade))));
        cells.put(side, row);
    }

    private Label heading(String text, String tip) {
        Label label = aligned(new Label(table, SWT.RIGHT));
        label.setText(text);
        label.setToolTipText(tip);
        return label;
    }

    /** It is painted, because GTK can go on clipping a native label to the width of an earlier, shorter figure. */
    private CLabel cell(Side side, String id, String name) {
        CLabel cell = aligned(new CLabel(table, SWT.RIGHT));
        cell.setMargins(0, 0, 0, 0);
        return Widgets.name(cell, Ids.of(side) + "-" + id, Words.of(side) + ": " + name);
    }

    private static void setText(CLabel cell, String text) {
        if (!text.equals(cell.getText())) {
            cell.setText(text);
            cell.requestLayout();
        }
    }

    private static <T extends Control> T aligned(T label) {
        GridDataFactory.fillDefaults().applyTo(label);
        return label;
    }
}
