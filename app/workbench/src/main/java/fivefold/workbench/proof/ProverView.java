package fivefold.workbench.proof;

import fivefold.game.text.Messages;
import fivefold.session.help.PlatformKeys;
import fivefold.session.proof.ProofJob;
import fivefold.session.proof.ProofQueue;
import fivefold.session.proof.Proofs;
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

/** The queue of positions to prove. A click on one goes there. */
public final class ProverView {
    public static final String ID = "fivefold.view.prover";
    private static final Messages TEXT = Messages.of(ProverView.class);

    private final ProofQueue queue;
    private final ListPanel panel;

    @Inject
    ProverView(Composite parent, OpenRecords openRecords, Proofs proofs, RecordTabs tabs) {
        queue = proofs.queue();
        panel = new ListPanel(
                parent,
                "prover",
                TEXT.get("queue"),
                tabs,
                row -> queue.show(queue.jobs().get(row)));
        panel.list()
                .setColumns(List.of(
                        new RowList.Column(TEXT.get("column.state"), "", SWT.LEFT, 15),
                        new RowList.Column(TEXT.get("column.position"), "", SWT.LEFT, 0)));
        addButton("stop", queue::isRunning, queue::stop);
        addButton("resume", queue::canResume, queue::resume);
        addButton("steer", () -> queue.canSteer(openRecords.active()), () -> queue.steer(openRecords.active()));
        addButton("remove", () -> queue.selected() != null, queue::removeSelected);
        Widgets.follow(panel.list(), this::refresh, queue.changed(), openRecords.changed());
    }

    @Focus
    void focus() {
        panel.list().setFocus();
    }

    private void addButton(String key, BooleanSupplier enabled, Runnable action) {
        panel.addButton(
                "prover-" + key,
                TEXT.get(key),
                PlatformKeys.current().reword(TEXT.get("prover.tip." + key)),
                enabled,
                action);
    }

    private void refresh() {
        List<ProofJob> jobs = queue.jobs();
        panel.show(
                queue.summary(),
                jobs.size(),
                row -> List.of(jobs.get(row).status(), jobs.get(row).title()),
                queue.selected() == null ? RowList.NO_ROW : jobs.indexOf(queue.selected()));
    }
}
