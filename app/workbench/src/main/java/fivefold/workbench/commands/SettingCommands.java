package fivefold.workbench.commands;

import fivefold.game.Rule;
import fivefold.scene.Perspective;
import fivefold.session.settings.ReviewEffort;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.eclipse.e4.core.di.annotations.Execute;

/** The menu items that stand for a setting, and show it by a tick. */
public final class SettingCommands {
    private SettingCommands() {}

    /** Turns a setting on and off. */
    public abstract static class Switch implements Checkable {
        private final Settings settings;
        private final Setting<Boolean> setting;

        Switch(Settings settings, Setting<Boolean> setting) {
            this.settings = settings;
            this.setting = setting;
        }

        @Execute
        final void run() {
            settings.toggle(setting);
        }

        @Override
        public final boolean isChecked(String value) {
            return settings.get(setting);
        }
    }

    /** Gives a setting the value that the item names. */
    public abstract static class OneOf<E extends Enum<E>> implements Checkable {
        private final Settings settings;
        private final Setting<E> setting;

        OneOf(Settings settings, Setting<E> setting) {
            this.settings = settings;
            this.setting = setting;
        }

        @Execute
        final void run(@Named(CommandParameter.ID) String value) {
            settings.set(setting, named(value));
        }

        @Override
        public final boolean isChecked(String value) {
            return settings.get(setting) == named(value);
        }

        private E named(String value) {
            return CommandParameter.as(settings.get(setting).getDeclaringClass(), value);
        }
    }

    public static final class Analyse extends Switch {
        @Inject
        Analyse(Settings settings) {
            super(settings, Setting.ANALYSING);
        }
    }

    public static final class EveryPoint extends Switch {
        @Inject
        EveryPoint(Settings settings) {
            super(settings, Setting.EVERY_POINT);
        }
    }

    public static final class ToggleOrientation extends Switch {
        @Inject
        ToggleOrientation(Settings settings) {
            super(settings, Setting.RANDOM_ORIENTATION);
        }
    }

    public static final class SetPerspective extends OneOf<Perspective> {
        @Inject
        SetPerspective(Settings settings) {
            super(settings, Setting.PERSPECTIVE);
        }
    }

    public static final class SetEffort extends OneOf<ReviewEffort> {
        @Inject
        SetEffort(Settings settings) {
            super(settings, Setting.REVIEW_EFFORT);
        }
    }

    public static final class PreferRule extends OneOf<Rule> {
        @Inject
        PreferRule(Settings settings) {
            super(settings, Setting.PREFERRED_RULE);
        }
    }
}
