package fivefold.workbench.commands;

import fivefold.session.records.Document;
import fivefold.session.solver.SolverQuestion;
import fivefold.session.solver.SolverService;
import jakarta.inject.Named;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;

/** Puts a question to the solver. */
public final class SolverCommand {
    @CanExecute
    boolean isEnabled(Document document) {
        return document.position().outcome() == null && !document.hidesScores();
    }

    @Execute
    void run(Document document, SolverService solverService, @Named(CommandParameter.ID) String question) {
        solverService.ask(document, CommandParameter.as(SolverQuestion.class, question));
    }
}
