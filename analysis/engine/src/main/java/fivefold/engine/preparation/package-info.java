/** Tools for preparing openings. They work with any engine that can rank moves. */
@NullMarked
package fivefold.engine.preparation;

import org.jspecify.annotations.NullMarked;
