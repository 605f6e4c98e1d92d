/** Work in the background: starting it, following it, cancelling it, and sharing the cores. */
@NullMarked
package fivefold.session.tasks;

import org.jspecify.annotations.NullMarked;
