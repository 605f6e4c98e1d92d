package fivefold.workbench.commands;

import fivefold.workbench.desk.BoardMode;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.lan.Network;
import fivefold.workbench.lan.Rooms;
import fivefold.workbench.play.Deed;
import fivefold.workbench.play.Deeds;
import fivefold.workbench.settings.Setting;
import fivefold.workbench.settings.Settings;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;

/** The Play menu. */
public final class PlayCommands {
    private PlayCommands() {}

    /** The value is {@code empty} or {@code here}. */
    public static final class NewGame {
        @CanExecute
        boolean isEnabled(Document document, @Named(Value.ID) String from) {
            return from.equals("empty") || (document.position().outcome() == null && !document.hidesScores());
        }

        @Execute
        void run(Deeds deeds, Document document, @Named(Value.ID) String from) {
            deeds.newGame(from.equals("empty") ? null : document.now());
        }
    }

    /** The value is a {@link Deed}. */
    public static final class Perform implements Checkable {
        private final Desk desk;
        private final Deeds deeds;

        @Inject
        Perform(Desk desk, Deeds deeds) {
            this.desk = desk;
            this.deeds = deeds;
        }

        @CanExecute
        boolean isEnabled(@Named(Value.ID) String deed) {
            return deeds.can(desk.active(), Value.as(Deed.class, deed));
        }

        @Execute
        void run(@Named(Value.ID) String deed) {
            deeds.perform(desk.active(), Value.as(Deed.class, deed));
        }

        @Override
        public boolean isChecked(String deed) {
            return deeds.showsScores(desk.active());
        }
    }

    /** The value is {@code sounds} or {@code animations}. */
    public static final class ToggleEffect implements Checkable {
        private final Settings settings;

        @Inject
        ToggleEffect(Settings settings) {
            this.settings = settings;
        }

        @Execute
        void run(@Named(Value.ID) String effect) {
            settings.toggle(settingOf(effect));
        }

        @Override
        public boolean isChecked(String effect) {
            return settings.get(settingOf(effect));
        }

        private static Setting<Boolean> settingOf(String effect) {
            return effect.equals("sounds") ? Setting.SOUNDS : Setting.ANIMATIONS;
        }
    }

    /** The value is {@code host}, {@code share}, {@code join} or {@code leave}. */
    public static final class Lan {
        @CanExecute
        boolean isEnabled(Document document, Network network, @Named(Value.ID) String value) {
            return value.equals("share")
                    ? document.mode().lasting().equals(BoardMode.STUDY)
                    : !value.equals("leave") || network.isInRoom();
        }

        @Execute
        void run(Rooms rooms, Document document, @Named(Value.ID) String value) {
            switch (value) {
                case "host" -> rooms.hostGame();
                case "share" -> rooms.share(document);
                case "join" -> rooms.join();
                default -> rooms.mayLeave();
            }
        }
    }
}
