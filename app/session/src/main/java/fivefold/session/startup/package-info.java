/** The tabs that a start brings back, and the check at a quit that makes sure of them. */
@NullMarked
package fivefold.session.startup;

import org.jspecify.annotations.NullMarked;
