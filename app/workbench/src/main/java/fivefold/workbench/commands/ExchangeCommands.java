package fivefold.workbench.commands;

import fivefold.game.Rule;
import fivefold.session.records.Document;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.workbench.files.EncodingSwitcher;
import fivefold.workbench.files.Saver;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.eclipse.e4.core.di.annotations.Execute;

/** The commands that deal with other programs' files. */
public final class ExchangeCommands {
    private ExchangeCommands() {}

    public static final class Reopen {
        @Execute
        void run(EncodingSwitcher switcher, Document document) {
            switcher.reopen(document);
        }
    }

    public static final class Export {
        @Execute
        void run(Saver saver, Document document) {
            saver.export(document);
        }
    }

    public static final class PreferRule implements Checkable {
        private final Settings settings;

        @Inject
        PreferRule(Settings settings) {
            this.settings = settings;
        }

        @Execute
        void run(@Named(CommandParameter.ID) String rule) {
            settings.set(Setting.PREFERRED_RULE, CommandParameter.as(Rule.class, rule));
        }

        @Override
        public boolean isChecked(String rule) {
            return settings.get(Setting.PREFERRED_RULE) == CommandParameter.as(Rule.class, rule);
        }
    }
}
