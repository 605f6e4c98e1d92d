/** The user's choices, and the file that keeps them. */
@NullMarked
package fivefold.session.settings;

import org.jspecify.annotations.NullMarked;
