module consumer {
  requires dev.graze;
}
