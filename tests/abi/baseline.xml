<abi-corpus version='2.1' architecture='elf-amd-x86_64' soname='libportsim.so.1'>
  <elf-function-symbols>
    <elf-symbol name='ps_analyze' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_block_append' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_block_free' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_block_hint_alias' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_block_insn' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_block_insn_count' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_block_insn_form' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_block_insn_operand' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_block_insn_text' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_block_load' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_block_new' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_block_reserve' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_block_set_address' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_block_size' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_block_truncate' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_bound_name' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_compare' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_decoder_free' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_decoder_new' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_find_marked' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_form_at' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_form_cost' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_form_count' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_form_extension' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_form_find' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_form_flags' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_form_latency' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_form_lookup' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_form_name' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_form_operand' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_form_operand_count' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_form_uops' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_hex_parse' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_listing_parse' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_loops_bad_bytes' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_loops_code_size' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_loops_count' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_loops_describe' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_loops_find' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_loops_free' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_loops_new' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_loops_path' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_object_find' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_object_format' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_object_free' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_object_function' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_object_function_count' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_object_open' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_object_section' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_object_section_count' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_object_skipped_count' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_reg_find' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_reg_name' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_report' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_report_end' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_report_limit' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_result_advice' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_result_advice_count' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_result_block' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_result_bound' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_result_bound_count' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_result_caveats' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_result_cycles' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_result_edge' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_result_edge_count' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_result_event' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_result_event_count' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_result_free' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_result_init' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_result_insn' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_result_new' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_result_pressure' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_result_size' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_result_summary' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_result_uarch' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_status_name' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_text_convert' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_text_encoding' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_uarch_at' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_uarch_count' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_uarch_find' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_uarch_free' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_uarch_from_cpuid' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_uarch_host' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_uarch_issue_width' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_uarch_lookup' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_uarch_name' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_uarch_parse' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_uarch_resource' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_uarch_resource_count' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_uarch_text' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='ps_version' version='PORTSIM_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='analyze.c' language='LANG_C11'>
    <class-decl name='ps_analyze_opts' size-in-bits='320' is-struct='yes' visibility='default' id='06b61316'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='engine' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='mode' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='max_cycles' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='trace_cycles' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='load_latency' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='from' type-id='1396b00c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='to' type-id='1396b00c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='ps_analyze_opts' type-id='06b61316' id='d50d89f1'/>
    <qualified-type-def type-id='d50d89f1' const='yes' id='a1777f41'/>
    <pointer-type-def type-id='a1777f41' size-in-bits='64' id='9a1d9571'/>
    <function-decl name='ps_result_size' mangled-name='ps_result_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_result_size@@PORTSIM_1.0'>
      <parameter type-id='0bc6cd4d'/>
      <parameter type-id='a9a32a43'/>
      <parameter type-id='9a1d9571'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='ps_analyze' mangled-name='ps_analyze' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_analyze@@PORTSIM_1.0'>
      <parameter type-id='0bc6cd4d'/>
      <parameter type-id='a9a32a43'/>
      <parameter type-id='9a1d9571'/>
      <parameter type-id='9edee51e'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='compare.c' language='LANG_C11'>
    <class-decl name='ps_comparison' size-in-bits='64' is-struct='yes' visibility='default' id='55c11d38'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='winner' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='decided_by' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='ps_comparison' type-id='55c11d38' id='346a93af'/>
    <pointer-type-def type-id='346a93af' size-in-bits='64' id='d1e9a23e'/>
    <function-decl name='ps_compare' mangled-name='ps_compare' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_compare@@PORTSIM_1.0'>
      <parameter type-id='71afb8c7'/>
      <parameter type-id='71afb8c7'/>
      <parameter type-id='d1e9a23e'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='error.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='ps_status' type-id='3ff5601b' id='6c9f9d30'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <function-decl name='ps_status_name' mangled-name='ps_status_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_status_name@@PORTSIM_1.0'>
      <parameter type-id='6c9f9d30'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='version.c' language='LANG_C11'>
    <function-decl name='ps_version' mangled-name='ps_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_version@@PORTSIM_1.0'>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='append.c' language='LANG_C11'>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <class-decl name='ps_insn' size-in-bits='320' is-struct='yes' visibility='default' id='18ee645f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='operand_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='length' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='mask' type-id='1396b00c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='load_latency' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='form' type-id='c1038a46' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='operands' type-id='5ad7efab' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ps_operand' size-in-bits='192' is-struct='yes' visibility='default' id='c63c7eca'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='scale' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='24'>
        <var-decl name='segment' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='reg' type-id='1396b00c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='index' type-id='1396b00c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='symbol' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='value' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='__uint16_t' type-id='f0981eeb' id='253c2d2a'/>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='ps_block' type-id='850f4d0e' id='e912ef8b'/>
    <typedef-decl name='ps_insn' type-id='18ee645f' id='c68a0998'/>
    <typedef-decl name='ps_operand' type-id='c63c7eca' id='554a6a73'/>
    <typedef-decl name='uint16_t' type-id='253c2d2a' id='149c6638'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <type-decl name='unsigned short int' size-in-bits='16' id='f0981eeb'/>
    <qualified-type-def type-id='c68a0998' const='yes' id='233f9e48'/>
    <pointer-type-def type-id='233f9e48' size-in-bits='64' id='df265446'/>
    <qualified-type-def type-id='554a6a73' const='yes' id='cf9b88a3'/>
    <pointer-type-def type-id='cf9b88a3' size-in-bits='64' id='5ad7efab'/>
    <pointer-type-def type-id='e912ef8b' size-in-bits='64' id='1bbe42a4'/>
    <function-decl name='ps_block_append' mangled-name='ps_block_append' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_block_append@@PORTSIM_1.0'>
      <parameter type-id='1bbe42a4'/>
      <parameter type-id='df265446'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <class-decl name='ps_block' is-struct='yes' visibility='default' is-declaration-only='yes' id='850f4d0e'/>
  </abi-instr>
  <abi-instr address-size='64' path='block.c' language='LANG_C11'>
    <class-decl name='ps_allocator' size-in-bits='256' is-struct='yes' visibility='default' id='343644b6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='alloc' type-id='71b26e6e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='release' type-id='1f6ac5aa' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ps_insn_info' size-in-bits='192' is-struct='yes' visibility='default' id='187a679c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='address' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='length' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='operand_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='mask' type-id='1396b00c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='mode_bits' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='ps_allocator' type-id='343644b6' id='15d82507'/>
    <typedef-decl name='ps_insn_info' type-id='187a679c' id='12cab585'/>
    <qualified-type-def type-id='15d82507' const='yes' id='683b1b77'/>
    <pointer-type-def type-id='683b1b77' size-in-bits='64' id='720c1367'/>
    <qualified-type-def type-id='e912ef8b' const='yes' id='acd862bb'/>
    <pointer-type-def type-id='acd862bb' size-in-bits='64' id='a9a32a43'/>
    <pointer-type-def type-id='12cab585' size-in-bits='64' id='9375d97a'/>
    <pointer-type-def type-id='554a6a73' size-in-bits='64' id='6fae7628'/>
    <pointer-type-def type-id='65c9a2a8' size-in-bits='64' id='1f6ac5aa'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <pointer-type-def type-id='372c10fc' size-in-bits='64' id='71b26e6e'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='ps_block_new' mangled-name='ps_block_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_block_new@@PORTSIM_1.0'>
      <parameter type-id='720c1367'/>
      <return type-id='1bbe42a4'/>
    </function-decl>
    <function-decl name='ps_block_free' mangled-name='ps_block_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_block_free@@PORTSIM_1.0'>
      <parameter type-id='1bbe42a4'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='ps_block_reserve' mangled-name='ps_block_reserve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_block_reserve@@PORTSIM_1.0'>
      <parameter type-id='1bbe42a4'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <function-decl name='ps_block_truncate' mangled-name='ps_block_truncate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_block_truncate@@PORTSIM_1.0'>
      <parameter type-id='1bbe42a4'/>
      <parameter type-id='8f92235e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='ps_block_set_address' mangled-name='ps_block_set_address' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_block_set_address@@PORTSIM_1.0'>
      <parameter type-id='1bbe42a4'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='ps_block_hint_alias' mangled-name='ps_block_hint_alias' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_block_hint_alias@@PORTSIM_1.0'>
      <parameter type-id='1bbe42a4'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <function-decl name='ps_block_insn_count' mangled-name='ps_block_insn_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_block_insn_count@@PORTSIM_1.0'>
      <parameter type-id='a9a32a43'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='ps_block_size' mangled-name='ps_block_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_block_size@@PORTSIM_1.0'>
      <parameter type-id='a9a32a43'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='ps_block_insn' mangled-name='ps_block_insn' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_block_insn@@PORTSIM_1.0'>
      <parameter type-id='a9a32a43'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='9375d97a'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <function-decl name='ps_block_insn_form' mangled-name='ps_block_insn_form' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_block_insn_form@@PORTSIM_1.0'>
      <parameter type-id='a9a32a43'/>
      <parameter type-id='8f92235e'/>
      <return type-id='c1038a46'/>
    </function-decl>
    <function-decl name='ps_block_insn_operand' mangled-name='ps_block_insn_operand' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_block_insn_operand@@PORTSIM_1.0'>
      <parameter type-id='a9a32a43'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='6fae7628'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <function-type size-in-bits='64' id='65c9a2a8'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='372c10fc'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='text.c' language='LANG_C11'>
    <function-decl name='ps_block_insn_text' mangled-name='ps_block_insn_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_block_insn_text@@PORTSIM_1.0'>
      <parameter type-id='a9a32a43'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='cores.c' language='LANG_C11'>
    <pointer-type-def type-id='0bc6cd4d' size-in-bits='64' id='f0f55925'/>
    <function-decl name='ps_uarch_lookup' mangled-name='ps_uarch_lookup' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_uarch_lookup@@PORTSIM_1.0'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='f0f55925'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <function-decl name='ps_uarch_find' mangled-name='ps_uarch_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_uarch_find@@PORTSIM_1.0'>
      <parameter type-id='80f4b756'/>
      <return type-id='0bc6cd4d'/>
    </function-decl>
    <function-decl name='ps_uarch_count' mangled-name='ps_uarch_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_uarch_count@@PORTSIM_1.0'>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='ps_uarch_at' mangled-name='ps_uarch_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_uarch_at@@PORTSIM_1.0'>
      <parameter type-id='8f92235e'/>
      <return type-id='0bc6cd4d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='cpuid.c' language='LANG_C11'>
    <function-decl name='ps_uarch_host' mangled-name='ps_uarch_host' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_uarch_host@@PORTSIM_1.0'>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='forms.c' language='LANG_C11'>
    <pointer-type-def type-id='c1038a46' size-in-bits='64' id='4492e804'/>
    <function-decl name='ps_form_find' mangled-name='ps_form_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_form_find@@PORTSIM_1.0'>
      <parameter type-id='80f4b756'/>
      <return type-id='c1038a46'/>
    </function-decl>
    <function-decl name='ps_form_lookup' mangled-name='ps_form_lookup' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_form_lookup@@PORTSIM_1.0'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='4492e804'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <function-decl name='ps_form_count' mangled-name='ps_form_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_form_count@@PORTSIM_1.0'>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='ps_form_at' mangled-name='ps_form_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_form_at@@PORTSIM_1.0'>
      <parameter type-id='8f92235e'/>
      <return type-id='c1038a46'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='host.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='96' id='ac151b64'>
      <subrange length='12' type-id='f0981eec' id='84827bdc'/>
    </array-type-def>
    <class-decl name='ps_cpuid' size-in-bits='224' is-struct='yes' visibility='default' id='892c5468'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='vendor' type-id='ac151b64' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='signature' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='core_type' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='ps_cpuid' type-id='892c5468' id='cc291b4d'/>
    <qualified-type-def type-id='cc291b4d' const='yes' id='6d91713d'/>
    <pointer-type-def type-id='6d91713d' size-in-bits='64' id='92f50735'/>
    <function-decl name='ps_uarch_from_cpuid' mangled-name='ps_uarch_from_cpuid' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_uarch_from_cpuid@@PORTSIM_1.0'>
      <parameter type-id='92f50735'/>
      <parameter type-id='f0f55925'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='decoder.c' language='LANG_C11'>
    <typedef-decl name='ps_decoder' type-id='cfd774eb' id='3c168e8e'/>
    <pointer-type-def type-id='3c168e8e' size-in-bits='64' id='4b6facab'/>
    <pointer-type-def type-id='4b6facab' size-in-bits='64' id='41cc8f13'/>
    <function-decl name='ps_decoder_new' mangled-name='ps_decoder_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_decoder_new@@PORTSIM_1.0'>
      <parameter type-id='720c1367'/>
      <parameter type-id='41cc8f13'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <function-decl name='ps_decoder_free' mangled-name='ps_decoder_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_decoder_free@@PORTSIM_1.0'>
      <parameter type-id='4b6facab'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <class-decl name='ps_decoder' is-struct='yes' visibility='default' is-declaration-only='yes' id='cfd774eb'/>
  </abi-instr>
  <abi-instr address-size='64' path='load.c' language='LANG_C11'>
    <class-decl name='ps_load_opts' size-in-bits='320' is-struct='yes' visibility='default' id='849dbcdc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='address' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reloc_count' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='relocs' type-id='fcdc772f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='decoder' type-id='4b6facab' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='ps_load_opts' type-id='849dbcdc' id='994f26b1'/>
    <typedef-decl name='ps_reloc' type-id='a04d5dca' id='714b424f'/>
    <qualified-type-def type-id='994f26b1' const='yes' id='91e1f421'/>
    <pointer-type-def type-id='91e1f421' size-in-bits='64' id='b1b32d51'/>
    <qualified-type-def type-id='714b424f' const='yes' id='04c8a55f'/>
    <pointer-type-def type-id='04c8a55f' size-in-bits='64' id='fcdc772f'/>
    <function-decl name='ps_block_load' mangled-name='ps_block_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_block_load@@PORTSIM_1.0'>
      <parameter type-id='1bbe42a4'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b1b32d51'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='loops.c' language='LANG_C11'>
    <class-decl name='ps_loops_opts' size-in-bits='384' is-struct='yes' visibility='default' id='936121df'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='address' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reloc_count' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='own_symbol' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='no_return_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='relocs' type-id='fcdc772f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='no_return' type-id='713a56f5' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='ps_loops' type-id='b1d94b6c' id='66a86ac5'/>
    <typedef-decl name='ps_loops_opts' type-id='936121df' id='5823bc2c'/>
    <qualified-type-def type-id='66a86ac5' const='yes' id='88b7f835'/>
    <pointer-type-def type-id='88b7f835' size-in-bits='64' id='589b98cd'/>
    <qualified-type-def type-id='5823bc2c' const='yes' id='4c28817c'/>
    <pointer-type-def type-id='4c28817c' size-in-bits='64' id='39c39a62'/>
    <qualified-type-def type-id='edd10b96' const='yes' id='d3a24b66'/>
    <pointer-type-def type-id='d3a24b66' size-in-bits='64' id='747c88a4'/>
    <qualified-type-def type-id='9c313c2d' const='yes' id='c3b7ba7d'/>
    <pointer-type-def type-id='c3b7ba7d' size-in-bits='64' id='713a56f5'/>
    <pointer-type-def type-id='66a86ac5' size-in-bits='64' id='b887e46a'/>
    <class-decl name='ps_loops' is-struct='yes' visibility='default' is-declaration-only='yes' id='b1d94b6c'/>
    <function-decl name='ps_loops_new' mangled-name='ps_loops_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_loops_new@@PORTSIM_1.0'>
      <parameter type-id='720c1367'/>
      <return type-id='b887e46a'/>
    </function-decl>
    <function-decl name='ps_loops_free' mangled-name='ps_loops_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_loops_free@@PORTSIM_1.0'>
      <parameter type-id='b887e46a'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='ps_loops_find' mangled-name='ps_loops_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_loops_find@@PORTSIM_1.0'>
      <parameter type-id='b887e46a'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='39c39a62'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <function-decl name='ps_loops_count' mangled-name='ps_loops_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_loops_count@@PORTSIM_1.0'>
      <parameter type-id='589b98cd'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='ps_loops_code_size' mangled-name='ps_loops_code_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_loops_code_size@@PORTSIM_1.0'>
      <parameter type-id='589b98cd'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='ps_loops_bad_bytes' mangled-name='ps_loops_bad_bytes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_loops_bad_bytes@@PORTSIM_1.0'>
      <parameter type-id='589b98cd'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='ps_loops_path' mangled-name='ps_loops_path' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_loops_path@@PORTSIM_1.0'>
      <parameter type-id='589b98cd'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='90421557'/>
      <return type-id='747c88a4'/>
    </function-decl>
    <function-decl name='ps_loops_describe' mangled-name='ps_loops_describe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_loops_describe@@PORTSIM_1.0'>
      <parameter type-id='589b98cd'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='cost.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1536' id='7577a471'>
      <subrange length='192' type-id='f0981eec' id='3fea28a9'/>
    </array-type-def>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <class-decl name='ps_cost' size-in-bits='384' is-struct='yes' visibility='default' id='590a317c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='throughput' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='latency' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='busy_cycles' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='busy_unit' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='uops' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='slots' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='uop_groups' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='derived' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ps_error' size-in-bits='2048' is-struct='yes' visibility='default' id='abf942bd'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='status' type-id='6c9f9d30' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='line' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='column' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='insn' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='offset' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='needed' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='reserved' type-id='85c64d26' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='message' type-id='7577a471' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ps_uop_group' size-in-bits='128' is-struct='yes' visibility='default' id='7bff8417'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='ports' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='role' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__uint32_t' type-id='f0981eed' id='62f1140c'/>
    <typedef-decl name='__uint64_t' type-id='f0981eec' id='8910171f'/>
    <typedef-decl name='ps_cost' type-id='590a317c' id='45b2984f'/>
    <typedef-decl name='ps_error' type-id='abf942bd' id='c7267898'/>
    <typedef-decl name='ps_form' type-id='28b3a1a3' id='86094158'/>
    <typedef-decl name='ps_uarch' type-id='4e351f1c' id='c622fa85'/>
    <typedef-decl name='ps_uop_group' type-id='7bff8417' id='f92528ba'/>
    <typedef-decl name='size_t' type-id='f0981eec' id='b59d7dce'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='256' id='85c64d26'>
      <subrange length='4' type-id='f0981eec' id='16fe7105'/>
    </array-type-def>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eed'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eec'/>
    <qualified-type-def type-id='86094158' const='yes' id='8e875048'/>
    <pointer-type-def type-id='8e875048' size-in-bits='64' id='c1038a46'/>
    <qualified-type-def type-id='c622fa85' const='yes' id='fbd2c1b5'/>
    <pointer-type-def type-id='fbd2c1b5' size-in-bits='64' id='0bc6cd4d'/>
    <pointer-type-def type-id='45b2984f' size-in-bits='64' id='02e4694a'/>
    <pointer-type-def type-id='c7267898' size-in-bits='64' id='f8fe1a8d'/>
    <pointer-type-def type-id='f92528ba' size-in-bits='64' id='24aadadf'/>
    <function-decl name='ps_form_latency' mangled-name='ps_form_latency' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_form_latency@@PORTSIM_1.0'>
      <parameter type-id='0bc6cd4d'/>
      <parameter type-id='c1038a46'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='8f92235e'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='ps_form_cost' mangled-name='ps_form_cost' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_form_cost@@PORTSIM_1.0'>
      <parameter type-id='0bc6cd4d'/>
      <parameter type-id='c1038a46'/>
      <parameter type-id='02e4694a'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <function-decl name='ps_form_uops' mangled-name='ps_form_uops' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_form_uops@@PORTSIM_1.0'>
      <parameter type-id='0bc6cd4d'/>
      <parameter type-id='c1038a46'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='24aadadf'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <class-decl name='ps_form' is-struct='yes' visibility='default' is-declaration-only='yes' id='28b3a1a3'/>
    <class-decl name='ps_uarch' is-struct='yes' visibility='default' is-declaration-only='yes' id='4e351f1c'/>
  </abi-instr>
  <abi-instr address-size='64' path='form.c' language='LANG_C11'>
    <class-decl name='ps_operand_info' size-in-bits='192' is-struct='yes' visibility='default' id='3a3d5e7b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='access' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='reg_class' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='bits' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='fixed' type-id='1396b00c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='ps_operand_info' type-id='3a3d5e7b' id='00261298'/>
    <typedef-decl name='ps_reg' type-id='8f92235e' id='1396b00c'/>
    <pointer-type-def type-id='00261298' size-in-bits='64' id='e04ab83b'/>
    <function-decl name='ps_form_name' mangled-name='ps_form_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_form_name@@PORTSIM_1.0'>
      <parameter type-id='c1038a46'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='ps_form_extension' mangled-name='ps_form_extension' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_form_extension@@PORTSIM_1.0'>
      <parameter type-id='c1038a46'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='ps_form_flags' mangled-name='ps_form_flags' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_form_flags@@PORTSIM_1.0'>
      <parameter type-id='c1038a46'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='ps_form_operand_count' mangled-name='ps_form_operand_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_form_operand_count@@PORTSIM_1.0'>
      <parameter type-id='c1038a46'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='ps_form_operand' mangled-name='ps_form_operand' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_form_operand@@PORTSIM_1.0'>
      <parameter type-id='c1038a46'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='e04ab83b'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='location.c' language='LANG_C11'>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <function-decl name='ps_reg_name' mangled-name='ps_reg_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_reg_name@@PORTSIM_1.0'>
      <parameter type-id='1396b00c'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='ps_reg_find' mangled-name='ps_reg_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_reg_find@@PORTSIM_1.0'>
      <parameter type-id='80f4b756'/>
      <return type-id='1396b00c'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='uarch.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='192' id='6653bb13'>
      <subrange length='24' type-id='f0981eec' id='fdd3342b'/>
    </array-type-def>
    <class-decl name='ps_resource' size-in-bits='256' is-struct='yes' visibility='default' id='7cb26089'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='parent' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='6653bb13' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='ps_resource' type-id='7cb26089' id='ba442d96'/>
    <pointer-type-def type-id='ba442d96' size-in-bits='64' id='ed50c021'/>
    <function-decl name='ps_uarch_name' mangled-name='ps_uarch_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_uarch_name@@PORTSIM_1.0'>
      <parameter type-id='0bc6cd4d'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='ps_uarch_text' mangled-name='ps_uarch_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_uarch_text@@PORTSIM_1.0'>
      <parameter type-id='0bc6cd4d'/>
      <parameter type-id='8f92235e'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='ps_uarch_issue_width' mangled-name='ps_uarch_issue_width' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_uarch_issue_width@@PORTSIM_1.0'>
      <parameter type-id='0bc6cd4d'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='ps_uarch_resource_count' mangled-name='ps_uarch_resource_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_uarch_resource_count@@PORTSIM_1.0'>
      <parameter type-id='0bc6cd4d'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='ps_uarch_resource' mangled-name='ps_uarch_resource' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_uarch_resource@@PORTSIM_1.0'>
      <parameter type-id='0bc6cd4d'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='ed50c021'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='find.c' language='LANG_C11'>
    <class-decl name='ps_find_opts' size-in-bits='192' is-struct='yes' visibility='default' id='020200b9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='demangle' type-id='d420a9f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='ps_find_opts' type-id='020200b9' id='6c392710'/>
    <typedef-decl name='ps_object' type-id='3f19f496' id='9c958b2d'/>
    <pointer-type-def type-id='1ba7747a' size-in-bits='64' id='d420a9f4'/>
    <qualified-type-def type-id='6c392710' const='yes' id='c33864c0'/>
    <pointer-type-def type-id='c33864c0' size-in-bits='64' id='3bc6dc5e'/>
    <qualified-type-def type-id='9c958b2d' const='yes' id='adf3095d'/>
    <pointer-type-def type-id='adf3095d' size-in-bits='64' id='4c97e655'/>
    <pointer-type-def type-id='8f92235e' size-in-bits='64' id='90421557'/>
    <function-decl name='ps_object_find' mangled-name='ps_object_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_object_find@@PORTSIM_1.0'>
      <parameter type-id='4c97e655'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='3bc6dc5e'/>
      <parameter type-id='90421557'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='90421557'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <class-decl name='ps_object' is-struct='yes' visibility='default' is-declaration-only='yes' id='3f19f496'/>
    <function-type size-in-bits='64' id='1ba7747a'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <return type-id='80f4b756'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='formats.c' language='LANG_C11'>
    <pointer-type-def type-id='9c958b2d' size-in-bits='64' id='681d0fcc'/>
    <pointer-type-def type-id='681d0fcc' size-in-bits='64' id='cbc00712'/>
    <function-decl name='ps_object_format' mangled-name='ps_object_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_object_format@@PORTSIM_1.0'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='ps_object_open' mangled-name='ps_object_open' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_object_open@@PORTSIM_1.0'>
      <parameter type-id='720c1367'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='cbc00712'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='markers.c' language='LANG_C11'>
    <class-decl name='ps_span' size-in-bits='128' is-struct='yes' visibility='default' id='19a73c4d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='offset' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='ps_span' type-id='19a73c4d' id='edd10b96'/>
    <pointer-type-def type-id='edd10b96' size-in-bits='64' id='4fd653ad'/>
    <function-decl name='ps_find_marked' mangled-name='ps_find_marked' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_find_marked@@PORTSIM_1.0'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='4fd653ad'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='object.c' language='LANG_C11'>
    <class-decl name='ps_code' size-in-bits='512' is-struct='yes' visibility='default' id='6a4437d0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='address' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reloc_count' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='section' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='bytes' type-id='9f7200cf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='relocs' type-id='fcdc7730' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='member' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ps_reloc' size-in-bits='192' is-struct='yes' visibility='default' id='a04d5dca'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='address' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='addend' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='symbol' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='ps_code' type-id='6a4437d0' id='348dacb3'/>
    <qualified-type-def type-id='a04d5dca' const='yes' id='04c8a560'/>
    <pointer-type-def type-id='04c8a560' size-in-bits='64' id='fcdc7730'/>
    <qualified-type-def type-id='b96825af' const='yes' id='2b61797f'/>
    <pointer-type-def type-id='2b61797f' size-in-bits='64' id='9f7200cf'/>
    <pointer-type-def type-id='348dacb3' size-in-bits='64' id='e4ed5df6'/>
    <function-decl name='ps_object_free' mangled-name='ps_object_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_object_free@@PORTSIM_1.0'>
      <parameter type-id='681d0fcc'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='ps_object_section_count' mangled-name='ps_object_section_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_object_section_count@@PORTSIM_1.0'>
      <parameter type-id='4c97e655'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='ps_object_section' mangled-name='ps_object_section' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_object_section@@PORTSIM_1.0'>
      <parameter type-id='4c97e655'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='e4ed5df6'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <function-decl name='ps_object_function_count' mangled-name='ps_object_function_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_object_function_count@@PORTSIM_1.0'>
      <parameter type-id='4c97e655'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='ps_object_function' mangled-name='ps_object_function' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_object_function@@PORTSIM_1.0'>
      <parameter type-id='4c97e655'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='e4ed5df6'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <function-decl name='ps_object_skipped_count' mangled-name='ps_object_skipped_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_object_skipped_count@@PORTSIM_1.0'>
      <parameter type-id='4c97e655'/>
      <return type-id='8f92235e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='report.c' language='LANG_C11'>
    <class-decl name='ps_refusal' size-in-bits='192' is-struct='yes' visibility='default' id='c7acfe3b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='cpu' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reason' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ps_report_opts' size-in-bits='384' is-struct='yes' visibility='default' id='574b4e66'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='format' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='part' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='note' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='trace_cycles' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='ps_refusal' type-id='c7acfe3b' id='a388f7aa'/>
    <typedef-decl name='ps_report_opts' type-id='574b4e66' id='a57eacaf'/>
    <typedef-decl name='ps_write_fn' type-id='18fac326' id='4f920ca6'/>
    <qualified-type-def type-id='a388f7aa' const='yes' id='b9b67bfa'/>
    <pointer-type-def type-id='b9b67bfa' size-in-bits='64' id='2a44e870'/>
    <qualified-type-def type-id='a57eacaf' const='yes' id='58baf2df'/>
    <pointer-type-def type-id='58baf2df' size-in-bits='64' id='a34c77af'/>
    <pointer-type-def type-id='2cdb455c' size-in-bits='64' id='18fac326'/>
    <function-decl name='ps_report' mangled-name='ps_report' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_report@@PORTSIM_1.0'>
      <parameter type-id='a34c77af'/>
      <parameter type-id='4f920ca6'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <function-decl name='ps_report_end' mangled-name='ps_report_end' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_report_end@@PORTSIM_1.0'>
      <parameter type-id='a34c77af'/>
      <parameter type-id='2a44e870'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='4f920ca6'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <function-decl name='ps_report_limit' mangled-name='ps_report_limit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_report_limit@@PORTSIM_1.0'>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-type size-in-bits='64' id='2cdb455c'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='95e97e5e'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='instructions.c' language='LANG_C11'>
    <class-decl name='ps_edge' size-in-bits='256' is-struct='yes' visibility='default' id='7a500b10'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='latency' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='from' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='to' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='distance' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='reg' type-id='1396b00c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='reg_bits' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ps_insn_cost' size-in-bits='256' is-struct='yes' visibility='default' id='edf6a835'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='latency' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='wait' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='wait_cause' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='uops' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='slots' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='ps_edge' type-id='7a500b10' id='6fdb8187'/>
    <typedef-decl name='ps_insn_cost' type-id='edf6a835' id='eb72e1b8'/>
    <typedef-decl name='ps_result' type-id='422eb1f8' id='103edf07'/>
    <qualified-type-def type-id='103edf07' const='yes' id='4ebdbc57'/>
    <pointer-type-def type-id='4ebdbc57' size-in-bits='64' id='71afb8c7'/>
    <pointer-type-def type-id='6fdb8187' size-in-bits='64' id='a5dafd66'/>
    <pointer-type-def type-id='eb72e1b8' size-in-bits='64' id='8819bb65'/>
    <function-decl name='ps_result_insn' mangled-name='ps_result_insn' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_result_insn@@PORTSIM_1.0'>
      <parameter type-id='71afb8c7'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='8819bb65'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <function-decl name='ps_result_edge_count' mangled-name='ps_result_edge_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_result_edge_count@@PORTSIM_1.0'>
      <parameter type-id='71afb8c7'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='ps_result_edge' mangled-name='ps_result_edge' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_result_edge@@PORTSIM_1.0'>
      <parameter type-id='71afb8c7'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='a5dafd66'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <class-decl name='ps_result' is-struct='yes' visibility='default' is-declaration-only='yes' id='422eb1f8'/>
  </abi-instr>
  <abi-instr address-size='64' path='pressure.c' language='LANG_C11'>
    <pointer-type-def type-id='a0eb0f08' size-in-bits='64' id='7408d286'/>
    <function-decl name='ps_result_pressure' mangled-name='ps_result_pressure' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_result_pressure@@PORTSIM_1.0'>
      <parameter type-id='71afb8c7'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='8f92235e'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='storage.c' language='LANG_C11'>
    <pointer-type-def type-id='103edf07' size-in-bits='64' id='9edee51e'/>
    <function-decl name='ps_result_new' mangled-name='ps_result_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_result_new@@PORTSIM_1.0'>
      <parameter type-id='720c1367'/>
      <return type-id='9edee51e'/>
    </function-decl>
    <function-decl name='ps_result_init' mangled-name='ps_result_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_result_init@@PORTSIM_1.0'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='9edee51e'/>
    </function-decl>
    <function-decl name='ps_result_free' mangled-name='ps_result_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_result_free@@PORTSIM_1.0'>
      <parameter type-id='9edee51e'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='totals.c' language='LANG_C11'>
    <class-decl name='ps_advice' size-in-bits='320' is-struct='yes' visibility='default' id='5099bc1d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='cycles' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='gain' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='kind' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='insn' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='reg' type-id='1396b00c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='reg_bits' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ps_bound' size-in-bits='256' is-struct='yes' visibility='default' id='91d5e1c7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='cycles' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='resources' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='kind' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reg' type-id='1396b00c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='reg_bits' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ps_event' size-in-bits='384' is-struct='yes' visibility='default' id='829add33'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='iteration' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='insn' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='role' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='port' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='slot' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='delivered' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='issued' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='ready' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='dispatched' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='completed' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='retired' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='wait_cause' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ps_summary' size-in-bits='320' is-struct='yes' visibility='default' id='bfc0f3f7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='engine' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='mode' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='source' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='bottleneck' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='uops' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='slots' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='iterations' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='period' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='stall_cycles' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='ps_advice' type-id='5099bc1d' id='749e271a'/>
    <typedef-decl name='ps_bound' type-id='91d5e1c7' id='6b2a2ce6'/>
    <typedef-decl name='ps_event' type-id='829add33' id='c304b13a'/>
    <typedef-decl name='ps_summary' type-id='bfc0f3f7' id='34f11eea'/>
    <pointer-type-def type-id='749e271a' size-in-bits='64' id='2d2b5a9d'/>
    <pointer-type-def type-id='6b2a2ce6' size-in-bits='64' id='93b3b0df'/>
    <pointer-type-def type-id='c304b13a' size-in-bits='64' id='0b1fc433'/>
    <pointer-type-def type-id='34f11eea' size-in-bits='64' id='3056495f'/>
    <function-decl name='ps_result_cycles' mangled-name='ps_result_cycles' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_result_cycles@@PORTSIM_1.0'>
      <parameter type-id='71afb8c7'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='ps_result_block' mangled-name='ps_result_block' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_result_block@@PORTSIM_1.0'>
      <parameter type-id='71afb8c7'/>
      <return type-id='a9a32a43'/>
    </function-decl>
    <function-decl name='ps_result_uarch' mangled-name='ps_result_uarch' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_result_uarch@@PORTSIM_1.0'>
      <parameter type-id='71afb8c7'/>
      <return type-id='0bc6cd4d'/>
    </function-decl>
    <function-decl name='ps_result_caveats' mangled-name='ps_result_caveats' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_result_caveats@@PORTSIM_1.0'>
      <parameter type-id='71afb8c7'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='ps_result_summary' mangled-name='ps_result_summary' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_result_summary@@PORTSIM_1.0'>
      <parameter type-id='71afb8c7'/>
      <parameter type-id='3056495f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <function-decl name='ps_bound_name' mangled-name='ps_bound_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_bound_name@@PORTSIM_1.0'>
      <parameter type-id='8f92235e'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='ps_result_bound_count' mangled-name='ps_result_bound_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_result_bound_count@@PORTSIM_1.0'>
      <parameter type-id='71afb8c7'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='ps_result_bound' mangled-name='ps_result_bound' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_result_bound@@PORTSIM_1.0'>
      <parameter type-id='71afb8c7'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='93b3b0df'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <function-decl name='ps_result_event_count' mangled-name='ps_result_event_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_result_event_count@@PORTSIM_1.0'>
      <parameter type-id='71afb8c7'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='ps_result_event' mangled-name='ps_result_event' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_result_event@@PORTSIM_1.0'>
      <parameter type-id='71afb8c7'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='0b1fc433'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
    <function-decl name='ps_result_advice_count' mangled-name='ps_result_advice_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_result_advice_count@@PORTSIM_1.0'>
      <parameter type-id='71afb8c7'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='ps_result_advice' mangled-name='ps_result_advice' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_result_advice@@PORTSIM_1.0'>
      <parameter type-id='71afb8c7'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='2d2b5a9d'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='encoding.c' language='LANG_C11'>
    <pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
    <function-decl name='ps_text_encoding' mangled-name='ps_text_encoding' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_text_encoding@@PORTSIM_1.0'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='ps_text_convert' mangled-name='ps_text_convert' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_text_convert@@PORTSIM_1.0'>
      <parameter type-id='8f92235e'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='78c01427'/>
      <return type-id='b59d7dce'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='hex.c' language='LANG_C11'>
    <pointer-type-def type-id='b96825af' size-in-bits='64' id='ae3e8ca6'/>
    <function-decl name='ps_hex_parse' mangled-name='ps_hex_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_hex_parse@@PORTSIM_1.0'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='ae3e8ca6'/>
      <parameter type-id='78c01427'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='listing.c' language='LANG_C11'>
    <function-decl name='ps_listing_parse' mangled-name='ps_listing_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_listing_parse@@PORTSIM_1.0'>
      <parameter type-id='720c1367'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='cbc00712'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='draft.c' language='LANG_C11'>
    <pointer-type-def type-id='c622fa85' size-in-bits='64' id='0fd1ee9a'/>
    <function-decl name='ps_uarch_free' mangled-name='ps_uarch_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_uarch_free@@PORTSIM_1.0'>
      <parameter type-id='0fd1ee9a'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='parse.c' language='LANG_C11'>
    <class-decl name='ps_parse_opts' size-in-bits='192' is-struct='yes' visibility='default' id='7db5a6b3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='base' type-id='0bc6cd4d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='source_name' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='ps_parse_opts' type-id='7db5a6b3' id='7e1bf108'/>
    <qualified-type-def type-id='7e1bf108' const='yes' id='cf3cf438'/>
    <pointer-type-def type-id='cf3cf438' size-in-bits='64' id='4ef43856'/>
    <pointer-type-def type-id='0fd1ee9a' size-in-bits='64' id='977abf10'/>
    <function-decl name='ps_uarch_parse' mangled-name='ps_uarch_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='ps_uarch_parse@@PORTSIM_1.0'>
      <parameter type-id='720c1367'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='4ef43856'/>
      <parameter type-id='977abf10'/>
      <parameter type-id='f8fe1a8d'/>
      <return type-id='6c9f9d30'/>
    </function-decl>
  </abi-instr>
</abi-corpus>
