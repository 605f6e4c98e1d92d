package fivefold.lan.host;

import fivefold.lan.classroom.RunningClass;

/** The parts of a room that holds a class. */
record HostedClass(RunningClass running, ClassControl control, BrowserGateway browsers) {
    /** For the host's thread. */
    void end(boolean abruptly) {
        if (abruptly) {
            running.abandon();
        } else {
            running.close();
            browsers.close();
        }
    }
}
