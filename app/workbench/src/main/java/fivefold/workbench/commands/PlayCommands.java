package fivefold.workbench.commands;

import fivefold.session.lan.LanService;
import fivefold.session.play.GameCommand;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.workbench.lan.RoomActions;
import fivefold.workbench.play.GameActions;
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
        boolean isEnabled(Document document, @Named(CommandParameter.ID) String from) {
            return from.equals("empty") || (document.position().outcome() == null && !document.hidesScores());
        }

        @Execute
        void run(GameActions gameActions, Document document, @Named(CommandParameter.ID) String from) {
            gameActions.newGame(from.equals("empty") ? null : document.now());
        }
    }

    /** The value is a {@link GameCommand}. */
    public static final class Perform implements Checkable {
        private final OpenRecords openRecords;
        private final GameActions gameActions;

        @Inject
        Perform(OpenRecords openRecords, GameActions gameActions) {
            this.openRecords = openRecords;
            this.gameActions = gameActions;
        }

        @CanExecute
        boolean isEnabled(@Named(CommandParameter.ID) String command) {
            return gameActions.can(openRecords.active(), CommandParameter.as(GameCommand.class, command));
        }

        @Execute
        void run(@Named(CommandParameter.ID) String command) {
            gameActions.perform(openRecords.active(), CommandParameter.as(GameCommand.class, command));
        }

        @Override
        public boolean isChecked(String command) {
            return gameActions.showsScores(openRecords.active());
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
        void run(@Named(CommandParameter.ID) String effect) {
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
        boolean isEnabled(Document document, LanService lanService, @Named(CommandParameter.ID) String value) {
            return value.equals("share")
                    ? document.mode().lasting().isFree()
                    : !value.equals("leave") || lanService.isInRoom();
        }

        @Execute
        void run(RoomActions rooms, Document document, @Named(CommandParameter.ID) String value) {
            switch (value) {
                case "host" -> rooms.hostGame();
                case "share" -> rooms.share(document);
                case "join" -> rooms.join();
                default -> rooms.mayLeave();
            }
        }
    }
}
