package fivefold.workbench.commands;

import fivefold.game.Side;
import fivefold.session.proof.ProofQueue;
import fivefold.session.proof.Proofs;
import fivefold.session.proof.VerifyService;
import fivefold.session.records.Document;
import fivefold.workbench.layout.Layouts;
import fivefold.workbench.proof.HolesView;
import fivefold.workbench.proof.ProverView;
import fivefold.workbench.shell.RecordTabs;
import jakarta.inject.Named;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.workbench.modeling.EPartService;

/** Proving a position and verifying a branch. */
public final class ProofCommands {
    private ProofCommands() {}

    public static final class Prove {
        @CanExecute
        boolean isEnabled(Document document) {
            return ProofQueue.canProve(document);
        }

        @Execute
        void run(Document document, Proofs proofs, Layouts layouts, EPartService parts, RecordTabs tabs) {
            proofs.queue().prove(document);
            layouts.show(ProverView.ID, parts);
            tabs.focusBoard();
        }
    }

    public static final class Steer {
        @CanExecute
        boolean isEnabled(Document document, Proofs proofs) {
            return proofs.queue().canSteer(document);
        }

        @Execute
        void run(Document document, Proofs proofs) {
            proofs.queue().steer(document);
        }
    }

    public static final class Verify {
        @CanExecute
        boolean isEnabled(Document document) {
            return VerifyService.canVerify(document);
        }

        @Execute
        void run(
                Document document,
                Proofs proofs,
                Layouts layouts,
                EPartService parts,
                RecordTabs tabs,
                @Named(CommandParameter.ID) String side) {
            proofs.verifyService().verify(document, CommandParameter.as(Side.class, side));
            layouts.show(HolesView.ID, parts);
            tabs.focusBoard();
        }
    }

    public static final class NextHole {
        @CanExecute
        boolean isEnabled(Proofs proofs) {
            return !proofs.verifyService().holes().isEmpty();
        }

        @Execute
        void run(Proofs proofs) {
            proofs.verifyService().showNext();
        }
    }
}
