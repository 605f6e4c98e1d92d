package fivefold.workbench.commands;

import fivefold.workbench.desk.Document;
import fivefold.workbench.solve.Question;
import fivefold.workbench.solve.Solving;
import jakarta.inject.Named;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;

/** Puts a question to the solver. */
public final class SolveCommand {
    @CanExecute
    boolean isEnabled(Document document) {
        return document.position().outcome() == null && !document.hidesScores();
    }

    @Execute
    void run(Document document, Solving solving, @Named(Value.ID) String question) {
        solving.ask(document, Value.as(Question.class, question));
    }
}
