package Modelica "All that the rotor blocks need of the standard library, for where it is not installed"
  package Blocks
    package Interfaces
      connector RealInput = input Real;
      connector RealOutput = output Real;
    end Interfaces;
  end Blocks;
end Modelica;
