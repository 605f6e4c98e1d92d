package fivefold.session.events;

import java.util.List;

/** How the session asks or tells the user something. Each returns when the user has answered. */
public interface UserPrompts {

    /** The index of the answer chosen, or any other number if the user cancels. */
    int ask(String title, String question, String... answers);

    void refuse(String title, String message);

    void warn(String title, String message);

    /** The outcome of some work, with what went wrong in it. */
    void list(String title, String outcome, List<String> remarks);
}
