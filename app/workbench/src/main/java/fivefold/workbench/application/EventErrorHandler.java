package fivefold.workbench.application;

import fivefold.session.events.Notices;
import fivefold.workbench.ui.Problems;
import org.eclipse.e4.ui.internal.workbench.swt.IEventLoopAdvisor;
import org.eclipse.swt.widgets.Display;

/** Catches what escapes from an event, so that the window and the user's work go on and no stack trace is shown. */
final class EventErrorHandler implements IEventLoopAdvisor {
    private final Notices notices;

    EventErrorHandler(Notices notices) {
        this.notices = notices;
    }

    @Override
    public void eventLoopIdle(Display display) {
        display.sleep();
    }

    @Override
    public void eventLoopException(Throwable fault) {
        notices.warn(Problems.unexpected(fault));
    }
}
