package fivefold.workbench.plugins;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.edit.MoveEdit;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.NodePath;
import fivefold.workbench.api.ActiveRecord;
import fivefold.workbench.desk.Assessor;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.ui.Editing;
import fivefold.workbench.ui.Problems;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The desk as a plug-in sees it. */
public final class DeskForPlugins implements ActiveRecord {
    private final Desk desk;
    private final Assessor assessor;
    private final Editing editing;

    public DeskForPlugins(Desk desk, Assessor assessor, Editing editing) {
        this.desk = desk;
        this.assessor = assessor;
        this.editing = editing;
    }

    @Override
    public Chapter chapter() {
        return desk.active().now().chapter();
    }

    @Override
    public NodePath path() {
        return desk.active().now().path();
    }

    @Override
    public Position position() {
        return desk.active().position();
    }

    @Override
    public @Nullable Evaluation evaluation() {
        return assessor.scores(desk.active()).main();
    }

    @Override
    public void moveTo(NodePath path) {
        chapter().root().at(path);
        desk.active().moveTo(path);
    }

    @Override
    public void play(List<? extends Move> moves) {
        editing.apply(desk.active(), new MoveEdit.Play(desk.active().cursor(), List.copyOf(moves)));
    }

    /** A listener that throws must not keep the news from Fivefold's own views. The log finds its plug-in. */
    @Override
    public Runnable listen(Runnable listener) {
        AtomicBoolean broken = new AtomicBoolean();
        return assessor.changed().listen(() -> {
            try {
                if (!broken.get()) {
                    listener.run();
                }
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError failure) {
                broken.set(true);
                Problems.log("A plug-in's listener failed", failure);
            }
        });
    }
}
