package fivefold.workbench.plugins;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.NodePath;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.records.Editor;
import fivefold.session.records.OpenRecords;
import fivefold.study.edit.MoveEdit;
import fivefold.workbench.api.ActiveRecord;
import fivefold.workbench.ui.Problems;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The active record as a plug-in sees it. */
public final class ActiveRecordService implements ActiveRecord {
    private final OpenRecords openRecords;
    private final AnalysisService analysisService;
    private final Editor editor;

    public ActiveRecordService(OpenRecords openRecords, AnalysisService analysisService, Editor editor) {
        this.openRecords = openRecords;
        this.analysisService = analysisService;
        this.editor = editor;
    }

    @Override
    public Chapter chapter() {
        return openRecords.active().now().chapter();
    }

    @Override
    public NodePath path() {
        return openRecords.active().now().path();
    }

    @Override
    public Position position() {
        return openRecords.active().position();
    }

    @Override
    public @Nullable Evaluation evaluation() {
        return analysisService.scores(openRecords.active()).main();
    }

    @Override
    public void moveTo(NodePath path) {
        chapter().root().at(path);
        openRecords.active().moveTo(path);
    }

    @Override
    public void play(List<? extends Move> moves) {
        editor.apply(
                openRecords.active(), new MoveEdit.Play(openRecords.active().cursor(), List.copyOf(moves)));
    }

    /** A listener that throws must not keep the news from Fivefold's own views. The log finds its plug-in. */
    @Override
    public Runnable listen(Runnable listener) {
        AtomicBoolean broken = new AtomicBoolean();
        return analysisService.changed().listen(() -> {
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
