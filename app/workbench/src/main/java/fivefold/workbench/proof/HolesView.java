package fivefold.workbench.proof;

import fivefold.game.text.Messages;
import fivefold.session.proof.Proofs;
import fivefold.session.proof.VerifyService;
import fivefold.session.records.OpenRecords;
import fivefold.workbench.shell.RecordTabs;
import fivefold.workbench.ui.RowList;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** What verifying a branch has found. A click on a hole goes there. */
public final class HolesView {
    public static final String ID = "fivefold.view.holes";
    private static final Messages TEXT = Messages.of(HolesView.class);

    private final VerifyService verifyService;
    private final ListPanel panel;

    @Inject
    HolesView(Composite parent, OpenRecords openRecords, Proofs proofs, RecordTabs tabs) {
        verifyService = proofs.verifyService();
        panel = new ListPanel(parent, "holes", TEXT.get("holes"), tabs, verifyService::show);
        panel.list()
                .setColumns(List.of(
                        new RowList.Column(TEXT.get("column.move"), "", SWT.LEFT, 10),
                        new RowList.Column(TEXT.get("column.hole"), TEXT.get("column.hole.tip"), SWT.LEFT, 12),
                        new RowList.Column(TEXT.get("column.line"), "", SWT.LEFT, 0)));
        addButton("stop", verifyService::isRunning, verifyService::stop);
        addButton("resume", verifyService::canResume, verifyService::resume);
        addButton("complete", verifyService::canComplete, verifyService::complete);
        addButton("prune", verifyService::canPrune, verifyService::prune);
        Widgets.follow(panel.list(), this::refresh, verifyService.changed(), openRecords.changed());
    }

    @Focus
    void focus() {
        panel.list().setFocus();
    }

    private void addButton(String key, BooleanSupplier enabled, Runnable action) {
        panel.addButton("holes-" + key, TEXT.get(key), TEXT.get("holes.tip." + key), enabled, action);
    }

    private void refresh() {
        panel.show(
                verifyService.summary(), verifyService.holes().size(), verifyService.cells(), verifyService.current());
    }
}
