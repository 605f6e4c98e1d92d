package fivefold.workbench.training;

import fivefold.game.text.Messages;
import fivefold.session.learning.ProgressService;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** The list that drops down with everyone who learns at this computer, and with the way to add someone. */
final class LearnerChooser {
    private static final Messages TEXT = Messages.of(LearnerChooser.class);

    private final ProgressService progressService;
    private final Combo list;

    LearnerChooser(Composite parent, ProgressService progressService) {
        this.progressService = progressService;
        list = Widgets.name(new Combo(parent, SWT.READ_ONLY), "learner", TEXT.get("learner"));
        list.setToolTipText(TEXT.get("learner"));
        list.addListener(SWT.Selection, event -> choose());
    }

    Combo control() {
        return list;
    }

    void show(List<String> learners) {
        Stream<String> names = Stream.concat(learners.stream(), Stream.of(progressService.learner()))
                .distinct();
        list.setItems(Stream.concat(names, Stream.of(TEXT.get("learner.new"))).toArray(String[]::new));
        selectPresent();
    }

    private void choose() {
        String name = list.getSelectionIndex() < list.getItemCount() - 1
                ? list.getText()
                : Problems.askName(TEXT.get("learner.title"), TEXT.get("learner.prompt"));
        if (name != null) {
            progressService.switchTo(name);
        } else {
            selectPresent();
        }
    }

    private void selectPresent() {
        list.select(list.indexOf(progressService.learner()));
    }
}
