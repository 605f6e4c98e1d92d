/** A guest's side: a connection that mends itself, and a mirror of what the host has confirmed. */
@NullMarked
package fivefold.lan.client;

import org.jspecify.annotations.NullMarked;
