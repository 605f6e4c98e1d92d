package fivefold.workbench.commands;

import fivefold.game.Rule;
import fivefold.workbench.desk.Document;
import fivefold.workbench.files.Recoder;
import fivefold.workbench.files.Saver;
import fivefold.workbench.settings.Setting;
import fivefold.workbench.settings.Settings;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.eclipse.e4.core.di.annotations.Execute;

/** The commands that deal with other programs' files. */
public final class ExchangeCommands {
    private ExchangeCommands() {}

    public static final class Reopen {
        @Execute
        void run(Recoder recoder, Document document) {
            recoder.reopen(document);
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
        void run(@Named(Value.ID) String rule) {
            settings.set(Setting.PREFERRED_RULE, Value.as(Rule.class, rule));
        }

        @Override
        public boolean isChecked(String rule) {
            return settings.get(Setting.PREFERRED_RULE) == Value.as(Rule.class, rule);
        }
    }
}
