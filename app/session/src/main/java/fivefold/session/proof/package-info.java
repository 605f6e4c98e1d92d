/** Proving positions and verifying branches in the background, and what the views show of that. */
@NullMarked
package fivefold.session.proof;

import org.jspecify.annotations.NullMarked;
